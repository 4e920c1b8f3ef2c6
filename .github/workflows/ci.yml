name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    container: node:20-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: git config --global --add safe.directory '*'
      - run: bash .ci/run

  # What a host does, on each system, and the tests that need no POSIX signals or system packages.
  systems:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: [20, 24]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          package-manager-cache: false
      - name: Install the command
        run: npm install --global "./$(npm pack --silent)"
      - name: Host a match, check the server and back it up
        run: |
          HOST=127.0.0.1 BOT_PACE=0 matchtable serve >server.log 2>&1 &
          curl --fail --silent --retry 30 --retry-all-errors --retry-delay 1 http://127.0.0.1:2567/healthz
          node examples/bot.mjs http://127.0.0.1:2567
          matchtable doctor http://127.0.0.1:2567 --data-dir data
          matchtable backup backup.sqlite
          matchtable restore backup.sqlite --data-dir restored
      - run: >-
          npx --yes pnpm@10.34.9 exec vitest run --project node packages/
          server/test/lobby server/test/reconnecting server/test/secrecy server/test/admin/console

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

  publish:
    if: github.ref_type == 'tag'
    needs: [checks, systems, image]
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v5
      - uses: docker/setup-qemu-action@v3
      - uses: docker/setup-buildx-action@v3
      - uses: docker/login-action@v3
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ secrets.GITHUB_TOKEN }}
      - id: names
        uses: docker/metadata-action@v5
        with:
          images: ghcr.io/${{ github.repository }}
          tags: |
            type=semver,pattern={{version}}
            type=semver,pattern={{major}}.{{minor}}
      - uses: docker/build-push-action@v6
        with:
          context: .
          platforms: linux/amd64,linux/arm64
          push: true
          tags: ${{ steps.names.outputs.tags }}
          labels: ${{ steps.names.outputs.labels }}
