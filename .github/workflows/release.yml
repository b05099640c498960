# On a tag, builds wheels and binaries, attaches them to a release, and has the site published.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, name: linux-x86_64 }
          - { os: ubuntu-24.04-arm, name: linux-aarch64 }
          - { os: macos-latest, name: macos-aarch64 }
          - { os: windows-latest, name: windows-x86_64 }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      # A binary that is linked to the runner's C library would not start on older systems.
      - if: runner.os == 'Linux'
        run: docker run --rm -v "$PWD:/src" -w /src rust:1-bookworm cargo build --release --locked --target-dir binary
      - if: runner.os != 'Linux'
        run: cargo build --release --locked --target-dir binary
      - name: Try and pack the binary
        run: |
          binary/release/gridescape solve examples/vault.level
          mkdir dist package
          cp LICENSE LICENSE-THIRD-PARTY.txt README.md README.ko.md package
          find binary/release -maxdepth 1 \( -name gridescape -o -name gridescape.exe \) -exec cp {} package \;
          tar -czf "dist/gridescape-${{ matrix.name }}.tar.gz" -C package .
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --out dist
          manylinux: auto
      - name: Try the wheel
        run: |
          pip install --no-index --find-links dist gridescape
          gridescape solve examples/vault.level
      - uses: actions/upload-artifact@v7
        with:
          name: dist-${{ matrix.name }}
          path: dist

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: dist-*
          merge-multiple: true
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes dist/*
        env:
          GH_TOKEN: ${{ github.token }}

  site:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      actions: write
      contents: read
    steps:
      - run: gh workflow run site.yml --repo "$GITHUB_REPOSITORY" --raw-field ref="$GITHUB_REF"
        env:
          GH_TOKEN: ${{ github.token }}
