"""The run's configuration, the assets, settings, records and replays."""
