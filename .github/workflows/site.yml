# Publishes the static site. The release workflow starts it on the default branch, since the
# github-pages environment refuses a run on a tag.
name: site

on:
  workflow_dispatch:
    inputs:
      ref:
        description: The tag or branch to publish, if not the one that this runs on
        type: string

permissions:
  contents: read

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ inputs.ref }}
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: .ci/install clang:clang
      - run: rustup target add wasm32-unknown-unknown
      - name: Build it, with the release's wheels if this is one
        run: |
          shopt -s nullglob
          [[ $REF != refs/tags/* ]] || gh release download "${REF#refs/tags/}" --pattern '*.whl' --dir dist
          node crates/gridescape-studio/build-site.js site dist/*.whl
        env:
          GH_TOKEN: ${{ github.token }}
          REF: ${{ inputs.ref }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
