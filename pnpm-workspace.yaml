packages:
  - libs/*
  - services/*

# Links the command into the checkout. The root's manifest cannot say `link:`, which npm rejects.
overrides:
  plancommit: "link:."

# Libraries test with the testkit, which is built on them.
ignoreWorkspaceCycles: true
