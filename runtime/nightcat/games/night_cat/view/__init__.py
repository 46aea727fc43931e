"""The picture of Night Cat Maze."""

from nightcat.games.night_cat.view.view import NightCatView

__all__ = ["NightCatView"]
