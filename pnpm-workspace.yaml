packages:
  - libs/*
  - services/*

# Links the command into the checkout. The root's manifest cannot say `link:`, which npm rejects.
overrides:
  plancommit: "link:."

# Libraries test with the testkit, which is built on them.
ignoreWorkspaceCycles: true

# tsdown only runs TypeScript's command, so version 7 serves. `overrides` in package.json tells npm the same.
peerDependencyRules:
  allowedVersions:
    typescript: "7"

# No dependency needs its install script, and the set-up builds only when the source has changed.
ignoreScripts: true
