name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  checks:
    name: All tests, in three browsers too, and the linters
    runs-on: ubuntu-24.04 # .ci/run names its packages, and uses its Firefox
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version-file: .python-version
      - uses: actions/setup-node@v6
        with:
          node-version: 26
      - run: bash .ci/run
        env:
          CHROMIUM: google-chrome # the runner's own

  colab:
    name: The library and the notebooks, on Colab's versions
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: astral-sh/setup-uv@v10.0.1
      - uses: actions/setup-node@v6
        with:
          node-version: 26
      - run: bash .ci/colab

  pytorch:
    name: The PyTorch examples
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: astral-sh/setup-uv@v10.0.1
      - run: uv sync
      - run: uv pip install --torch-backend cpu --group torch
      # The import comes first because, without torch, those examples would be skipped.
      - run: uv run --no-sync python -c "import torch"
      - run: uv run --no-sync pytest docs/examples

  build:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: [checks, colab, pytorch]
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: astral-sh/setup-uv@v10.0.1
      - uses: actions/setup-node@v6
        with:
          node-version: 26
      # Notebooks' figures and the PDF are drawn with this machine's fonts.
      - run: sudo apt-get update -qq && sudo apt-get install -y -qq fonts-noto-cjk
      - id: pages
        uses: actions/configure-pages@v6
      - run: uv run mkdocs build --strict
        env:
          # Not base_url, which is http:// on a custom domain until HTTPS is enforced. pip ignores
          # an install line with such an address.
          SITE_URL: https://${{ steps.pages.outputs.host }}${{ steps.pages.outputs.base_path }}/
          REPOSITORY_URL: ${{ github.server_url }}/${{ github.repository }}
          PRIMER_COMPLETE: "1"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
