"""What the game keeps between launches: settings, records, stars and replays."""
