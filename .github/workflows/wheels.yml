name: Wheels

# What this checks changes with other projects' releases, and seldom with ours.
on:
  schedule:
    - cron: "17 5 * * 1"
  pull_request:
    paths: [pyproject.toml]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  every-platform:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: python -m pip install uv
      - run: python -m scripts.check_wheels
