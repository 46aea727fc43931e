"""What the game keeps between launches: settings, records, replays and crash logs."""
