<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-astral-sheet">
    <comment>Astral score sheet</comment>
    <sub-class-of type="text/plain"/>
    <icon name="astral-referee"/>
    <glob pattern="*.astral"/>
  </mime-type>
</mime-info>
