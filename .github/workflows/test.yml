# This workflow has not been run. See docs/installing.md, "Systems".
name: Test

on: [push, pull_request]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: [22, 24]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: npm ci --ignore-scripts

      # The runners have Firefox. Their Chrome ignores --load-extension.
      - name: Install Chromium
        run: |
          npx playwright-core install --with-deps --no-shell chromium
          node -p "'NOREN_CHROMIUM=' + require('playwright-core').chromium.executablePath()" >> "$GITHUB_ENV"
      - name: Install Redis and fonts, and let Chromium's sandbox start
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install -qy --no-install-recommends redis-server fonts-noto-cjk
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Install Redis
        if: runner.os == 'macOS'
        run: brew install redis

      - run: npm test
      - run: npm run lint
      - run: npm run typecheck
      - run: npm run test:package
