packages:
  - packages/*
  - apps/*
verifyDepsBeforeRun: install
allowBuilds:
  msgpackr-extract: false
# The test helpers use the packages whose tests use them.
ignoreWorkspaceCycles: true
# Scripts run on Node 24, which scripts/prepare.js provides. Judged by an older host's, Lingui's native build tools would be left out.
nodeVersion: 24.18.1
