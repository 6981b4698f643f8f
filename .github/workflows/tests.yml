name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  every-check:
    runs-on: ubuntu-latest
    # Ubuntu has Chromium and Firefox only as snaps.
    container: python:3.11-trixie
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - run: git config --global --add safe.directory '*'
      - run: bash .ci/run

  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install -e ".[test]"
      - run: python -m playwright install chromium
      # The job above insists on nginx, Caddy, PostgreSQL, Firefox and WebKit. Here their tests may skip.
      - run: python -m pytest -n auto
        env:
          CI: ""
