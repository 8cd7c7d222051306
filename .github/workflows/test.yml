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
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          # The upgrade tests build the last release from its commit.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
          cache-dependency-path: clients/package-lock.json
      - run: rustup toolchain install 1.95 --profile minimal -c clippy,rustfmt && rustup default 1.95
      - uses: Swatinem/rust-cache@v2
      # The runner has MySQL, nginx, Chrome, Firefox and a Docker engine, so the Compose stack runs
      # too. The script takes what is missing from conda-forge.
      - uses: mamba-org/setup-micromamba@v2
      # The video tests make network namespaces, which Ubuntu forbids to all but root.
      - run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: scripts/test
