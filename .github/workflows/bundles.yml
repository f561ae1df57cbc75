name: Bundles
on:
  workflow_dispatch:
  push:
    tags: ["v*"]

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Linux on offer, since a bundle runs only on systems at least as new.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v5
        with:
          python-version: "3.11"
      - run: sh packaging/bundle.sh
        shell: bash
      - uses: actions/upload-artifact@v4
        with:
          name: emptychair-${{ matrix.os }}
          path: dist/emptychair-*
