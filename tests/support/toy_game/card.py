from nightcat.ui.shell import GameCard

CARD = GameCard(blurb="Dash for the fish")
