"""Hand-made art: an artist's file is measured, then rebuilt as a model that the game can show."""
