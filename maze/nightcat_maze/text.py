"""Bytes to text, for every file that a person may have saved: levels, styles and saved data."""

import codecs
import math
import re

from charset_normalizer import CharsetMatch, from_bytes

# Latin-1 takes any bytes, so a title in some other code page does not cost the file.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]
# CR CR LF is what a CRLF becomes when a Windows program writes it in text mode.
_LINE_ENDING = re.compile("\r\r\n|\r\n|\r")
_CODE_FENCE = re.compile(r"^ *+(?:`{3,}+|~{3,}+)\w*+ *$", re.MULTILINE)
_DOS_END_OF_FILE = "\x1a"
_CONTROLS = bytes(range(ord("\t")))
"""Half of UTF-16 is these, when it is read a byte at a time."""


def to_text(data: bytes | str) -> str:
    """With plain line endings and spaces. It holds a NUL if the file is not text."""
    return without_fences(with_fences(data))


def with_fences(data: bytes | str) -> str:
    if isinstance(data, bytes):
        matches = from_bytes(
            data.removeprefix(codecs.BOM_UTF8), cp_isolation=_ENCODINGS, threshold=math.inf
        )
        # It can file a different reading under another, when the two strings have one hash.
        data = str(max((each for m in matches for each in (m, *m.submatch)), key=_fit))
    text = data.lstrip("\ufeff").rstrip(_DOS_END_OF_FILE).replace("\N{NO-BREAK SPACE}", " ")
    return _LINE_ENDING.sub("\n", text)


def without_fences(text: str) -> str:
    # A fence comes from a chat or a README. It is blanked, so that every place stays where it was.
    return _CODE_FENCE.sub(lambda fence: " " * len(fence[0]), text)


def _fit(reading: CharsetMatch) -> tuple[float, bool]:
    """Our formats are written in ASCII, so the right reading is the one with most of it.

    The library's `best()` looks for prose instead, and beside a grid it reads "Café" as "CafÃ©".
    """
    text = str(reading)
    in_ascii = text.encode("ascii", "ignore")
    controls = len(in_ascii) - len(in_ascii.translate(None, _CONTROLS))
    return (len(in_ascii) - 2 * controls) / max(1, len(text)), reading.encoding != "latin_1"
