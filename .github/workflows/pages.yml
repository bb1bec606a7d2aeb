name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages-${{ github.ref }}
  # A deployment is never cut off halfway.
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    env:
      # On Ubuntu, `chromium` and `firefox` from apt are snaps. The runner has these two as plain programs.
      CHROMIUM: /usr/bin/google-chrome
      FIREFOX: /usr/bin/firefox
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Pin Rust, so that a new lint cannot stop a deployment
        run: rustup toolchain install 1.96.0 --target wasm32-unknown-unknown && rustup default 1.96.0
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/entrain/*
            !~/.cache/entrain/hub
            ~/.cargo/registry
          key: ${{ runner.os }}-${{ hashFiles('Cargo.lock', 'Cargo.toml', 'scripts/lib/toolchain.sh') }}
          restore-keys: ${{ runner.os }}-
      - name: Lint, build and test
        run: .ci/run
      - name: Check the size against the 1 GB that Pages allows
        run: test "$(du -sm dist | cut -f1)" -lt 1000
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  deploy:
    if: github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
