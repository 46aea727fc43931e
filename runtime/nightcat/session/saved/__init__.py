"""What the game keeps between launches: settings, records and replays."""
