mod backups;
mod crashes;
mod merging;
mod revisions;
mod support;
