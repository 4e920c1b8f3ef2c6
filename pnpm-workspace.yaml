packages:
  - packages/*
  - apps/*
verifyDepsBeforeRun: install
allowBuilds:
  node: true
  msgpackr-extract: false
# The test helpers use the packages whose tests use them.
ignoreWorkspaceCycles: true
