name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
          cache-dependency-path: clients/package-lock.json
      - run: rustup toolchain install 1.95 --profile minimal -c clippy,rustfmt && rustup default 1.95
      - uses: Swatinem/rust-cache@v2
      # The runner has MySQL, nginx and Chrome. The script takes what is missing from conda-forge.
      - uses: mamba-org/setup-micromamba@v2
      - run: scripts/test
