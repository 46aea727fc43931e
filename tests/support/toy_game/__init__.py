"""Fish Dash: a fourth game, as small as one can be. It is tested as `games/fish_dash/`."""
