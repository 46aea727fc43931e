"""The picture of a Tiled map's tiles, in the symbols of a playtest's map."""

from PIL import Image, ImageDraw

from nightcat_maze.level import CANDLE, FLOOR, MARKERS, SPIKES, WALL, LegendEntry, Level
from nightcat_maze.modes import roles_of
from nightcat_maze.tiled.writer import COLUMNS, TILE_PIXELS, Tile, tiles_of
from nightcat_pipeline.playtest import palette, stealth_shapes
from nightcat_pipeline.playtest.palette import Colour, font
from nightcat_pipeline.playtest.stamp import Stamp
from nightcat_pipeline.playtest.symbols import shape_of

_SIDE = TILE_PIXELS * 4
"""Drawn this large and then reduced, as Pillow's shapes are jagged."""
_MIDDLE = _SIDE / 2
_FLOOR, _FLOOR_JOINT = (40, 39, 62), (24, 24, 40)
_STONE = (104, 110, 156)
_OTHER_STONES = ((92, 140, 110), (160, 116, 96), (140, 104, 156), (84, 136, 160), (150, 140, 92))
_UNUSED_FADE = 0.65
_COURSES = 3
_CAPTION = 38


def draw_tileset(level: Level) -> Image.Image:
    tiles = tiles_of(level)
    sheet = Image.new("RGB", (COLUMNS * TILE_PIXELS, len(tiles) // COLUMNS * TILE_PIXELS))
    for number, tile in enumerate(tiles):
        row, column = divmod(number, COLUMNS)
        picture = _tile(level, tile).reduce(_SIDE // TILE_PIXELS)
        sheet.paste(picture, (column * TILE_PIXELS, row * TILE_PIXELS))
    return sheet


def _tile(level: Level, tile: Tile) -> Image.Image:
    floor = Image.new("RGB", (_SIDE, _SIDE), _FLOOR_JOINT)
    ImageDraw.Draw(floor).rounded_rectangle((4, 4, _SIDE - 5, _SIDE - 5), 12, _FLOOR)
    picture, character = floor.copy(), tile.character
    draw, roles = ImageDraw.Draw(picture), roles_of(level).roles
    if character == WALL:
        _bricks(draw, _STONE)
    elif character in level.legend:
        _entry(draw, level, level.legend[character])
        # The font has little beyond Latin, so a tile's ID stands in for any other character.
        _label(draw, character if character.isascii() else str(tiles_of(level).index(tile)))
    elif tile.entry:
        stealth_shapes.draw_entry(Stamp(draw, (_MIDDLE, _SIDE * 0.4), _SIDE * 0.27), tile.entry)
        _caption(draw, tile.name.replace("-", " "))
    elif character not in MARKERS:
        draw.rounded_rectangle((20, 20, _SIDE - 21, _SIDE - 21), 28, None, palette.STONE, 8)
        number = tile.name.split()[-1]
        draw.text((_MIDDLE, _MIDDLE), number, palette.STONE, font(_SIDE // 2), anchor="mm")
    elif character != FLOOR:
        _marker(draw, character, roles.get(character, MARKERS[character].name.title()))
        if character not in roles:
            return Image.blend(picture, floor, _UNUSED_FADE)
    return picture


def _marker(draw: ImageDraw.ImageDraw, marker: str, role: str) -> None:
    centre, radius = (_MIDDLE, _SIDE * 0.39), _SIDE * 0.3
    if marker == CANDLE:  # Its symbol is a small one.
        centre, radius = (_MIDDLE, _SIDE * 0.43), _SIDE * 0.54
    shape = shape_of(marker, role)
    shape(Stamp(draw, centre, radius))
    if shape is Stamp.fish:  # A playtest writes a number there.
        draw.circle((centre[0] - radius * 0.55, centre[1] - radius * 0.15), 7, palette.NIGHT)
    _caption(draw, role if marker == SPIKES else role.removesuffix("s"))


def _caption(draw: ImageDraw.ImageDraw, text: str) -> None:
    overflow = font(_CAPTION).getlength(text) / (_SIDE * 0.9)
    lettering = font(int(_CAPTION / max(1, overflow)))
    draw.text((_MIDDLE, _SIDE * 0.92), text.lower(), palette.TEXT, lettering, "ms")


def _entry(draw: ImageDraw.ImageDraw, level: Level, entry: LegendEntry) -> None:
    stamp = Stamp(draw, (_MIDDLE, _MIDDLE), _SIDE * 0.36)
    if entry.wall:
        themes = sorted({each.wall for each in level.legend.values() if each.wall})
        _bricks(draw, _OTHER_STONES[themes.index(entry.wall) % len(_OTHER_STONES)])
    if entry.solid:
        stamp.solid_prop()
    elif entry.prop:
        Stamp(draw, (_MIDDLE, _MIDDLE), _SIDE * 0.62).prop()
    stealth_shapes.draw_entry(stamp.part(0.08, -0.08, 0.9), entry)
    if entry.lamp:
        stamp.lamp(entry.lamp, corner=bool(entry.prop or entry.extras))


def _bricks(draw: ImageDraw.ImageDraw, stone: Colour) -> None:
    def shade(share: float) -> tuple[int, ...]:
        return tuple(round(channel * share) for channel in stone)

    draw.rectangle((0, 0, _SIDE, _SIDE), shade(0.68))
    height = _SIDE / _COURSES
    for course in range(_COURSES):
        for brick in range(-1, 2):
            left, top = (brick + course % 2 / 2) * _MIDDLE, course * height
            box = (left + 4, top + 4, left + _MIDDLE - 5, top + height - 5)
            draw.rounded_rectangle(box, 10, shade(1 - 0.08 * ((brick + course // 2) % 2)))


def _label(draw: ImageDraw.ImageDraw, text: str) -> None:
    place, lettering = (12, _SIDE - 16), font(_SIDE // 3)
    draw.text(place, text, palette.TEXT, lettering, "ls", stroke_width=8, stroke_fill=palette.NIGHT)
