"""The incremental build: plan jobs, key them, run the stale ones, check and publish."""
