# Builds unsigned installers for a version tag, and keeps them with the run.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-22.04
          - os: windows-latest
            bundles: nsis
          - os: macos-latest
            bundles: dmg
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup update stable
      - if: ${{ !matrix.bundles }}
        run: scripts/package
      - if: ${{ matrix.bundles }}
        run: |
          cargo build --release --locked -p astral-referee -p astral-cli
          ui/node_modules/.bin/tauri bundle --bundles ${{ matrix.bundles }}
      - uses: actions/upload-artifact@v4
        with:
          name: astral-referee-${{ runner.os }}
          path: |
            target/release/bundle/deb/*.deb
            target/release/bundle/nsis/*.exe
            target/release/bundle/dmg/*.dmg
            target/release/astral
            target/release/astral.exe
