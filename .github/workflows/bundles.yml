name: Bundles
on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        # Not the newest Linux, since a bundle runs only on systems at least as new.
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7.0.1
      - uses: astral-sh/setup-uv@v10.2.0
        with:
          python-version: "3.11"
      - run: sh packaging/bundle.sh
        shell: bash
      - uses: actions/upload-artifact@v7.0.2
        with:
          name: emptychair-${{ matrix.os }}
          path: dist/emptychair-*
          if-no-files-found: error
