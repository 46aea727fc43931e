"""A level's name is only ever text: these make it safe for a screen and for a folder."""

import hashlib
import re
import unicodedata

from nightcat_maze.limits import LONGEST_NAME

# Controls (which terminals and Panda3D obey), lone surrogates, and overrides of text direction.
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069]")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")
_LONGEST_SLUG = 48


def display_name(text: str) -> str:
    """One short line with no control character in it. It may be empty."""
    return _NOT_TEXT.sub(" ", text).strip()[:LONGEST_NAME].rstrip()


def slug(text: str) -> str:
    """Lower-case ASCII letters, digits, - and _: a folder name on any system."""
    text = unicodedata.normalize("NFC", text).lower()
    plain = re.sub(r"[^a-z0-9_]+", "-", text).strip("-")[:_LONGEST_SLUG].rstrip("-")
    if plain and plain == text.replace(" ", "-") and not _WINDOWS_DEVICE.fullmatch(plain):
        return plain
    # Something was lost, so a hash keeps this name apart from others like it.
    digest = hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()
    return f"{plain or 'level'}-{digest[:6]}"
