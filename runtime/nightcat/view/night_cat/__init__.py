"""The picture of Night Cat Maze."""

from nightcat.view.night_cat.view import NightCatView

__all__ = ["NightCatView"]
