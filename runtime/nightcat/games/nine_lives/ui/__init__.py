"""Nine Lives' own HUD, map, panels and artwork."""
