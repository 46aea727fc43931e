"""Night Cat Maze's own HUD, panels and artwork."""
