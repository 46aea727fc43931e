"""Which of the two beds of ambience a theme is heard with."""

from nightcat.session.assets import BuiltTheme

TABLES = {"night": "ambience", "crypt": "crypt_ambience"}
"""The table of the style that each is made from."""


def ambience_of(theme: BuiltTheme, preferred: str) -> str:
    """The one whose table it changes, or else its kit's. If it changes both, the game chooses."""
    own = [name for name, table in TABLES.items() if table in theme.style]
    if own:
        return preferred if preferred in own else own[0]
    return "crypt" if theme.scenery.kit == "crypt" else "night"
