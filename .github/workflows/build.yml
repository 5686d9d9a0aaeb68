# Tests on each system, and a wheel for each, kept as an artifact of the run.
name: Build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: build-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Linux on offer, as a wheel needs a C library as new as the one that it was built on.
        system: [ubuntu-24.04, ubuntu-24.04-arm, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - name: Keep line ends as they are committed
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: rustup update stable && rustup default stable
      - run: cargo test --locked
      - run: .ci/wheel
      - uses: actions/upload-artifact@v6
        with:
          name: wheel-${{ matrix.system }}
          path: target/wheels/*.whl
          if-no-files-found: error
