name: Test and build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: .ci/run

  # Linux's tests are among the checks. Each system runs the README's own line, so that it cannot go stale.
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'macOS'
        shell: bash
        run: |
          tests=$(grep -m 1 '^python3 .* pytest' README.md)
          bash -c "$tests"
      - if: runner.os == 'Windows'
        shell: powershell # version 5
        run: |
          Set-Alias py python # the launcher would choose the runner's newest Python
          $tests = Select-String -Path README.md -Pattern '^py .* pytest' -List
          Invoke-Expression $tests.Line
          exit $LASTEXITCODE

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build runs on systems no older than the one that made it.
          - { os: ubuntu-22.04, folder: starkeel, program: starkeel }
          - { os: windows-latest, folder: starkeel, program: starkeel.exe }
          - { os: macos-latest, folder: Starkeel.app, program: Contents/MacOS/starkeel }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install -e ".[dev]"
      - run: pyinstaller build.spec
      - run: python -m tools.smoke dist/${{ matrix.folder }}/${{ matrix.program }}
      # An artifact forgets links, and which files are executable. Windows has neither.
      - if: runner.os != 'Windows'
        run: tar -czf starkeel.tar.gz -C dist ${{ matrix.folder }}
      - uses: actions/upload-artifact@v6
        with:
          name: starkeel-${{ runner.os }}
          path: ${{ runner.os == 'Windows' && 'dist' || 'starkeel.tar.gz' }}
          if-no-files-found: error
