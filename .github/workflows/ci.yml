name: Test and build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: .ci/run

  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux build runs on systems no older than the one that made it.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python -m pip install -e ".[dev]"
      - run: pyinstaller build.spec
      - run: python -m tools.smoke dist/starkeel/starkeel${{ runner.os == 'Windows' && '.exe' || '' }}
      # An artifact forgets which files are executable, and an archive does not.
      - run: tar -czf starkeel-${{ runner.os }}.tar.gz -C dist starkeel
      - uses: actions/upload-artifact@v4
        with:
          name: starkeel-${{ runner.os }}
          path: starkeel-${{ runner.os }}.tar.gz
      - run: python -m pytest -n auto
