"""From an artist's actions to the game's rig and clips."""
