# A tag such as v0.3.0 publishes the site's packages, and the server for Linux, macOS and Windows.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  site:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /home/runner/.local/bin/micromamba
          init-shell: none
      - run: scripts/build --listing
      - run: cd release && zip -r bayou-club-listing.zip listing && rm -r listing
      - uses: actions/upload-artifact@v4
        with: { name: dist, path: dist }
      - uses: actions/upload-artifact@v4
        with: { name: release-site, path: release }

  server:
    needs: site
    strategy:
      matrix:
        include:
          # The older the system that builds it, the older the systems that it runs on.
          - { os: ubuntu-22.04, name: linux-x86_64 }
          - { os: ubuntu-22.04-arm, name: linux-aarch64 }
          - { os: macos-latest, name: macos-aarch64 }
          - { os: windows-latest, name: windows-x86_64, ending: .exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      PROGRAM: bayou-club-server${{ matrix.ending }}
      PACKAGE: bayou-club-server-${{ matrix.name }}.tar.gz
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: { name: dist, path: dist }
      - run: cargo build --locked --profile server -p bayou-club-server --features https,embedded-site
      - run: target/server/"$PROGRAM" --version
      - run: tar -czf "$PACKAGE" -C target/server "$PROGRAM"
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.name }}
          path: ${{ env.PACKAGE }}

  publish:
    needs: server
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: { pattern: release-*, path: release, merge-multiple: true }
      - run: cd release && sha256sum -- * >../SHA256SUMS && mv ../SHA256SUMS .
      - run: gh release create "$GITHUB_REF_NAME" release/* --repo "$GITHUB_REPOSITORY" --notes "CHANGELOG.md lists the changes."
        env:
          GH_TOKEN: ${{ github.token }}
