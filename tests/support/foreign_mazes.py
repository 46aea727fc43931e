"""Draws a maze in each form that other tools save. A maze is rows of `#`, `.` and letters."""

import io
import json
import re
import zipfile
from itertools import product

import numpy as np
from PIL import Image

from nightcat_maze.generator import random_level
from nightcat_pipeline.importing.conversion import Choices, convert

MAZE = (
    "#########",
    "#...#...#",
    "###.#.#.#",
    "#...#.#.#",
    "#.###.#.#",
    "#.....#.#",
    "#########",
)


def imported(folder, data, name="maze.txt", **choices):
    """Its rows, and its notes as one text."""
    (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    level, notes = convert(str(folder / name), folder / "out.toml", Choices(**choices))
    return level.rows, "\n".join(notes)


def walls(rows):
    return tuple(re.sub("[^#]", ".", row) for row in rows)


def put(rows, **cells):
    """With each letter at its cell. `gap` and `gap2` are floor."""
    grid = list(map(list, rows))
    for letter, (column, row) in cells.items():
        grid[row][column] = "." if letter.startswith("gap") else letter
    return tuple(map("".join, grid))


def generated(seed):
    """Of many sizes. Some have loops, and some a way in and a way out."""
    width, height = 7 + 2 * (seed % 7), 7 + 2 * (seed % 5)
    rows = walls(random_level(seed, width, height, loops=seed % 3 / 2, fish=0).rows)
    for y, x in product(range(2, height - 1, 2), range(2, width - 1, 2)):
        if "#" not in rows[y - 1][x] + rows[y + 1][x] + rows[y][x - 1] + rows[y][x + 1]:
            rows = put(rows, gap=(x, y))  # Lines cannot draw a post that stands alone.
    if seed % 4 == 1:
        return put(rows, gap=(1, 0), gap2=(width - 2, height - 1))
    return put(rows, gap=(0, 1), gap2=(width - 1, height - 2)) if seed % 4 == 2 else rows


def values(rows, wall, floor):
    return [[{"#": wall, ".": floor}.get(cell, cell) for cell in row] for row in rows]


def text(rows, wall, floor, between="", end=""):
    lines = (between.join(map(str, row)) + end for row in values(rows, wall, floor))
    return "\n".join(line.rstrip(" ") for line in lines) + "\n"


def plus_and_bar(rows, width=2, height=1, post="+"):
    lines = []
    for y, row in enumerate(rows):
        line = ""
        for x, cell in enumerate(row):
            drawn = ((post, "-" * width), ("|", "?"))[y % 2][x % 2]
            line += drawn if cell == "#" else cell.replace(".", " ").center(width if x % 2 else 1)
        lines += [line.rstrip()] * (height if y % 2 else 1)
    return "\n".join(lines)


def box_drawing(rows, width=3, is_compact=False):
    def is_wall(x, y):
        return 0 <= y < len(rows) and 0 <= x < len(rows[0]) and rows[y][x] == "#"

    def drawn(x, y):
        if x % 2 or not is_wall(x, y):
            return ("─" if is_wall(x, y) else " ") * (width if x % 2 else 1)
        arms = is_wall(x, y - 1), is_wall(x + 1, y), is_wall(x, y + 1), is_wall(x - 1, y)
        return " ╵╶└╷│┌├╴┘─┴┐┤┬┼"[sum(arm << bit for bit, arm in enumerate(arms))]

    kept = range(0, len(rows), 1 + is_compact)
    return "\n".join("".join(drawn(x, y) for x in range(len(rows[0]))).rstrip() for y in kept)


def underscores(rows, width=1):
    def line(room, below):
        return "".join(
            ("_" if below[x] == "#" else " ") * width if x % 2 else "|" if room[x] == "#" else " "
            for x in range(len(room))
        ).rstrip()

    return "\n".join(map(line, ["." * len(rows[0]), *rows[1::2]], rows[::2]))


def half_blocks(rows):
    pairs = zip(rows[::2], [*rows[1::2], "." * len(rows[0])], strict=True)
    shapes = {"##": "█", "#.": "▀", ".#": "▄", "..": " "}
    return "\n".join("".join(shapes[a + b] for a, b in zip(*two, strict=True)) for two in pairs)


def moving_ai(rows):
    return f"type octile\nheight {len(rows)}\nwidth {len(rows[0])}\nmap\n{text(rows, '@', '.')}"


def pixels(rows, wall=8, corridor=None, margin=0):
    """True for a wall."""
    cells = np.array(values(rows, True, False))
    for axis, count in enumerate(cells.shape):
        cells = cells.repeat([(wall, corridor or wall)[n % 2] for n in range(count)], axis)
    return np.pad(cells, margin)


def painted(mask, wall=0, floor=255, dtype=np.uint8):
    return Image.fromarray(np.array([floor, wall], dtype=dtype)[mask.astype(int)])


def saved(picture, kind="PNG", **options):
    picture.save(data := io.BytesIO(), kind, **options)
    return data.getvalue()


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def xlsx(**sheets):
    """A cell of None is only coloured. A sheet may also be its rows' XML."""

    def cell(x, y, value):
        place = f'r="{chr(64 + x // 26).strip("@")}{chr(65 + x % 26)}{y + 1}"'
        if value in (None, ""):
            return f'<c {place} s="1"/>' if value is None else ""
        if isinstance(value, str):
            return f'<c {place} t="inlineStr"><is><t>{value}</t></is></c>'
        return f"<c {place}><v>{value}</v></c>"

    def row(y, cells):
        return f'<row r="{y + 1}">{"".join(cell(x, y, v) for x, v in enumerate(cells))}</row>'

    office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    files, entries, links = {}, "", ""
    for n, (name, rows) in enumerate(sheets.items(), 1):
        body = rows if isinstance(rows, str) else "".join(map(row, range(len(rows)), rows))
        files[f"xl/worksheets/{n}.xml"] = f"<worksheet><sheetData>{body}</sheetData></worksheet>"
        entries += f'<sheet name="{name}" sheetId="{n}" r:id="r{n}"/>'
        links += f'<Relationship Id="r{n}" Type="{office}/worksheet" Target="worksheets/{n}.xml"/>'
    book = f'<Relationship Id="r1" Type="{office}/officeDocument" Target="xl/workbook.xml"/>'
    files["_rels/.rels"] = f"<Relationships>{book}</Relationships>"
    files["xl/workbook.xml"] = f'<workbook xmlns:r="{office}"><sheets>{entries}</sheets></workbook>'
    files["xl/_rels/workbook.xml.rels"] = f"<Relationships>{links}</Relationships>"
    return zipped(files)


def ods(rows):
    cell = '<table:table-cell office:value-type="float" office:value="{}"/>'
    body = "".join(
        f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in rows
    )
    table = f'<table:table table:name="One">{body}</table:table>'
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest></manifest:manifest>",
            "content.xml": f"<office:document-content>{table}</office:document-content>",
        }
    )


def tmx(more="", **layers):
    grid = next(iter(layers.values()))
    size = f'width="{len(grid[0])}" height="{len(grid)}"'
    body = "".join(
        f'<layer name="{name}" {size}><data encoding="csv">'
        f"{','.join(str(n) for row in rows for n in row)}</data></layer>"
        for name, rows in layers.items()
    )
    tiles = 'tilewidth="8" tileheight="8"'
    tileset = f'<tileset firstgid="1" name="dungeon" {tiles} tilecount="99" columns="9"/>'
    return f'<map orientation="orthogonal" {size} {tiles}>{tileset}{body}{more}</map>'


def ldtk_layer(name, rows, kind="IntGrid", entities=()):
    layer = {"__identifier": name, "__type": kind, "__gridSize": 16, "layerDefUid": 1}
    layer |= {"__cWid": len(rows[0]), "__cHei": len(rows), "entityInstances": list(entities)}
    if kind == "IntGrid":
        return layer | {"intGridCsv": [value for row in rows for value in row]}
    cells = ((x, y, t) for y, row in enumerate(rows) for x, t in enumerate(row) if t is not None)
    return layer | {"gridTiles": [{"px": [16 * x, 16 * y], "t": t} for x, y, t in cells]}


def ldtk(more=None, **levels):
    listed = [{"identifier": name, "layerInstances": layers} for name, layers in levels.items()]
    return json.dumps({"jsonVersion": "1.5.3", "levels": listed} | (more or {}))


def _jpeg(mask, quality):
    return saved(painted(mask), "JPEG", quality=quality)


FORMS = {
    "csv": lambda m: text(m, 1, 0, ","),
    "zeros are walls": lambda m: text(m, 0, 1, ";"),
    "Tiled csv": lambda m: text(m, 0, -1, ","),
    "LDtk csv": lambda m: text(m, 1, 0, ",", ",").rstrip(",\n"),
    "tabs and blanks": lambda m: text(m, "X", "", "\t"),
    "digits": lambda m: text(m, 1, 0),
    "digits and blanks": lambda m: text(m, 1, " "),
    "spaced digits": lambda m: f"{len(m)} {len(m[0])}\n{text(m, 1, 0, ' ')}",
    "savetxt": lambda m: text(m, "1.000000000000000000e+00", "0.000000000000000000e+00", " "),
    "json": lambda m: json.dumps({"maze": values(m, 1, 0)}),
    "indented json": lambda m: json.dumps(values(m, True, False), indent=2),
    "numpy": lambda m: str(np.array(values(m, 1.0, 0.0))),
    "python": lambda m: "grid = " + str(values(m, 1, 0)).replace("], ", "],\n    "),
    "strings": lambda m: json.dumps(text(m, "X", ".").split(), indent=1),
    "hashes": lambda m: text(m, "#", " "),
    "doubled hashes": lambda m: text(m, "##", "  "),
    "blocks": lambda m: text(m, "█", " "),
    "doubled blocks": lambda m: text(m, "██", "  "),
    "shaded blocks": lambda m: text(m, "██", "░░").encode("utf-16"),
    "half blocks": half_blocks,
    "letters": lambda m: f"My own maze\n{text(m, 'W', 'o')}\nDrawn on a train",
    "spaced letters": lambda m: text(m, "X", ".", " "),
    "square brackets": lambda m: text(m, "[]", "  "),
    "emoji": lambda m: text(m, "⬛\ufe0f", "⬜\ufe0f"),
    "emoji and blanks": lambda m: text(m, "🧱", "  "),
    "+-+": lambda m: plus_and_bar(m, 1),
    "+--+": plus_and_bar,
    "+-----+": lambda m: plus_and_bar(m, 5, 2),
    "o---o": lambda m: plus_and_bar(m, 3, post="o"),
    "box": box_drawing,
    "compact box": lambda m: box_drawing(m, 1, is_compact=True),
    "_|": underscores,
    "__|": lambda m: underscores(m, 2),
    "Moving AI": moving_ai,
    "xlsx": lambda m: xlsx(One=values(m, 1, 0)),
    "xlsx of letters": lambda m: xlsx(One=values(m, "x", "")),
    "ods": lambda m: ods(values(m, 1, 0)),
    "tmx": lambda m: tmx(Tiles=values(m, 5, 0)),
    "tmx of two tiles": lambda m: tmx(Tiles=values(m, 5, 9)),
    "LDtk": lambda m: ldtk(One=[ldtk_layer("Ints", values(m, 1, 0))]),
    "LDtk tiles": lambda m: ldtk(One=[ldtk_layer("Art", values(m, 0, None), "Tiles")]),
    "one pixel": lambda m: saved(painted(pixels(m, 1)).convert("1")),
    "bmp": lambda m: saved(painted(pixels(m, 2)), "BMP"),
    "gif": lambda m: saved(painted(pixels(m, 7)).convert("P"), "GIF"),
    "jpeg": lambda m: _jpeg(pixels(m, 5), 25),
    "jpeg with a margin": lambda m: _jpeg(pixels(m, 11, margin=7), 8),
    "16 bits": lambda m: saved(painted(pixels(m, 3), 3000, 60000, np.uint16)),
    "white on black": lambda m: saved(painted(pixels(m, 4), 255, 0)),
    "blue on white": lambda m: saved(painted(pixels(m), (20, 40, 200), (255, 255, 255))),
    "clear": lambda m: saved(painted(pixels(m, margin=3), (0, 0, 0, 255), (0, 0, 0, 0))),
    "white on clear": lambda m: saved(painted(pixels(m, margin=9), (255,) * 4, (255, 255, 255, 0))),
    "margin": lambda m: saved(painted(pixels(m, 6, margin=8))),
    "uneven margin": lambda m: saved(painted(pixels(m, 6, margin=((0, 1), (13, 2))))),
    "thin": lambda m: saved(painted(pixels(m, 2, 14))),
    "hairlines": lambda m: saved(painted(pixels(m, 1, 9, margin=10))),
    "thin on black": lambda m: saved(painted(pixels(m, 3, 10, margin=20), 255, 0)),
    "thin jpeg": lambda m: _jpeg(pixels(m, 2, 17, margin=5), 30),
}
