"""What a game places and moves."""
