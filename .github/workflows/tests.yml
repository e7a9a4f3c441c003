name: Tests
on: [push, pull_request]
permissions:
  contents: read
jobs:
  tests:
    runs-on: ubuntu-latest
    container: python:3.11-bookworm # Debian 12 has KiCad 6 and Chromium's headless shell
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # the promises' tests take the releases from git
      - run: git config --global --add safe.directory "$PWD"
      - run: .ci/run
