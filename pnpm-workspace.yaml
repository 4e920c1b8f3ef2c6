packages:
  - packages/*
  - apps/*
verifyDepsBeforeRun: install
allowBuilds:
  node: true
  msgpackr-extract: false
# The test helpers use the packages whose tests use them.
ignoreWorkspaceCycles: true
# Scripts run on the Node that is a dependency. Judged by an older host's, Lingui's native build tools would be left out.
nodeVersion: 24.18.1
