"""Nine Lives, as the titles and the picker show it."""

from nightcat.games.nine_lives.ui import art
from nightcat.ui.shell import GameCard

CARD = GameCard(
    art.NIGHT_CAT, "Sneak through nine nights", (255, 196, 96, 255), prizes=("fish", "fish")
)
