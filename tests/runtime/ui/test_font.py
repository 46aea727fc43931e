from font_fredoka_one import FredokaOne
from PIL import ImageFont

from nightcat.ui import font

FREETYPE = ImageFont.truetype(FredokaOne, 1000, layout_engine=ImageFont.Layout.BASIC)


def test_widths_are_those_that_freetype_gives():
    characters = [chr(code) for code in range(0x20, 0x2300)]
    for text in (*characters, "AV To fi 1.5 s × Café", ""):
        assert font.width_of(text, 1000) == FREETYPE.getlength(text), text


def test_only_characters_that_the_typeface_has_are_printed():
    assert font.printable("Łódź × ő € 猫") == "Łódz × o € ?"
