name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch: # Also publishes the web site on GitHub Pages.

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: .ci/run

  web:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: make web-dist
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/web

  publish:
    if: github.event_name == 'workflow_dispatch'
    needs: web
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v4

  blender-4:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: |
            3.11
            3.13
      - run: make test-blender-4

  other-systems:
    name: ${{ matrix.download }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          - { download: windows, runner: windows-2025, python: "3.13", bin: .venv/Scripts }
          # Blender 5, and so Python 3.13, is not for Intel Macs.
          - { download: macos, runner: macos-15-intel, python: "3.11", bin: .venv/bin }
          - { download: macos-arm64, runner: macos-15, python: "3.13", bin: .venv/bin }
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - name: Set up
        id: set-up
        run: python tools/set_up.py dev
      - name: Logic tests
        run: ${{ matrix.bin }}/pytest -m "not slow"
      - name: Make the download and start it
        if: ${{ !cancelled() && steps.set-up.outcome == 'success' }}
        run: ${{ matrix.bin }}/pytest tests/packaging/test_starting.py
