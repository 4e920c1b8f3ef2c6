name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    container: node:20-bookworm
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: git config --global --add safe.directory '*'
      - run: bash .ci/run

  image:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    env:
      SERVER_PASSWORD: not-a-secret
    steps:
      - uses: actions/checkout@v5
      - name: Build and start the image
        run: |
          echo BOT_PACE=0 > .env
          docker compose up --build --wait
      - name: Play a match against it
        run: |
          npm run build
          curl --fail --silent http://127.0.0.1:2567/ | grep -q Matchtable
          node examples/bot.mjs http://127.0.0.1:2567
      - name: Stop it cleanly
        run: |
          docker compose stop
          docker compose logs | grep -q '"msg":"stopped"'
