# What needs Electron's binary: the smoke test and the installers. .ci/run has every other check.
name: Desktop

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    env:
      CAMFEEL_REQUIRE_ELECTRON: "1"
      # There is no signing identity to look for.
      CSC_IDENTITY_AUTO_DISCOVERY: "false"
    steps:
      # The engine runtimes are bundled as text, and should be the same bytes on every system.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - name: Install and build
        run: npm ci --no-audit --no-fund
      - name: Download Electron
        run: npx --no install-electron

      - name: Smoke test, on a virtual display
        if: runner.os == 'Linux'
        # Ubuntu withholds the user namespaces that Chromium's sandbox needs.
        run: |
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          xvfb-run --auto-servernum --server-args="-screen 0 1920x1080x24" npm run test:electron
      - name: Smoke test
        if: runner.os != 'Linux'
        run: npm run test:electron
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results-${{ runner.os }}
          path: test-results

      - name: Build the installers
        run: npm run dist -- --publish never
      - name: Start the installed deb under Ubuntu's own restrictions
        if: runner.os == 'Linux'
        # Denied its sandbox, Electron aborts at once. Status 124 means that it was still running.
        run: |
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=1
          sudo apt-get update
          sudo apt-get install --yes ./dist/*.deb
          status=0
          xvfb-run --auto-servernum timeout 15 /usr/bin/camfeel || status=$?
          test "$status" -eq 124
      - uses: actions/upload-artifact@v4
        with:
          name: installers-${{ runner.os }}
          path: |
            dist/*.deb
            dist/*.AppImage
            dist/*.tar.gz
            dist/*.dmg
            dist/*.exe
          if-no-files-found: error
          compression-level: 0
