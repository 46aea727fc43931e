"""The `nightcat-assets` command: plans, caches, runs, verifies and publishes jobs."""
