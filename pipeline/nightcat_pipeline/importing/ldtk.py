"""Reads one layer of one level of an LDtk project, or of a level that is saved apart from it."""

from pathlib import Path

import msgspec

from nightcat_maze.problems import printable, quoted
from nightcat_maze.text import to_text
from nightcat_pipeline.importing.layers import Thing, layer_table, marks_of
from nightcat_pipeline.importing.table import (
    MOST_CHOICES,
    CannotImportError,
    Table,
    left_out,
    listed,
    pick,
    read_whole,
    refuse_if_too_large,
)

_NO_TILE = -1


class _Tile(msgspec.Struct):
    px: tuple[int, int]
    t: int


class _Entity(msgspec.Struct):
    name: str = msgspec.field(name="__identifier")
    px: tuple[float, float]
    pivot: tuple[float, float] = msgspec.field(name="__pivot", default=(0, 0))
    width: float = 1
    height: float = 1


class _Layer(msgspec.Struct, rename="camel"):
    name: str = msgspec.field(name="__identifier")
    kind: str = msgspec.field(name="__type")
    width: int = msgspec.field(name="__cWid")
    height: int = msgspec.field(name="__cHei")
    cell_size: int = msgspec.field(name="__gridSize")
    layer_def_uid: int = 0
    int_grid_csv: list[int] = []
    grid_tiles: list[_Tile] = []
    auto_layer_tiles: list[_Tile] = []
    entity_instances: list[_Entity] = []


class _Level(msgspec.Struct, rename="camel"):
    identifier: str = ""
    external_rel_path: str | None = None
    layer_instances: list[_Layer] | None = None


class _Value(msgspec.Struct):
    value: int = 0
    identifier: str | None = None


class _LayerKind(msgspec.Struct, rename="camel"):
    uid: int
    int_grid_values: list[_Value] = []


class _Definitions(msgspec.Struct):
    layers: list[_LayerKind] = []


class _World(msgspec.Struct):
    levels: list[_Level] = []


class _File(_Level):
    """A project, or one level."""

    levels: list[_Level] = []
    worlds: list[_World] = []
    defs: _Definitions = msgspec.field(default_factory=_Definitions)


def ldtk_table(path: Path, data: bytes, wanted: str | None) -> Table:
    """`wanted` is LEVEL, LAYER or LEVEL/LAYER."""
    file = _decode(data, "It")
    found = [*file.levels, *(level for world in file.worlds for level in world.levels)] or [file]
    levels = {level.identifier: level for level in found}
    level_name, layer_name = _split(wanted, list(levels))
    level = levels[level_name]
    if level.layer_instances is None and level.external_rel_path:
        level = _external(path.parent / level.external_rel_path)
    layers = level.layer_instances or []
    grids = {each.name: each for each in layers if each.kind != "Entities"}
    if not grids:
        raise CannotImportError("Its level has no IntGrid or tile layer. Paint the walls on one.")
    # IntGrid layers are for the rules of a game, and tiles for its looks.
    painted = [name for name, each in grids.items() if len(set(each.int_grid_csv)) > 1]
    painted = painted or [name for name, each in grids.items() if _tiles(each)]
    layer = grids[pick("layer", list(grids), painted, layer_name)]
    empty = 0 if layer.kind == "IntGrid" and _NO_TILE not in layer.int_grid_csv else _NO_TILE
    table = layer_table(layer.name, _values(layer), empty, grids)
    others = (name for name in levels if name != level_name)
    table.notes[:0] = left_out(f"every level but {quoted(level_name)}", others)
    kinds = (each for each in file.defs.layers if each.uid == layer.layer_def_uid)
    values = (value for kind in kinds for value in kind.int_grid_values if value.value)
    table.names = {str(value.value): value.identifier for value in values if value.identifier}
    things = [_thing(entity, layer) for each in layers for entity in each.entity_instances]
    table.marks = marks_of(things, table)
    return table


def _decode(data: bytes, subject: str) -> _File:
    try:
        return msgspec.json.decode(to_text(data), type=_File)
    except (msgspec.DecodeError, RecursionError) as error:
        raise CannotImportError(
            f"{subject} is damaged, or from an early LDtk: {printable(str(error))}. "
            "Open it in LDtk and save it again."
        ) from error


def _external(path: Path) -> _File:
    subject = f"Its level's file, {printable(str(path))},"
    if not path.is_file():
        raise CannotImportError(f"{subject} is missing. Keep that folder beside the project.")
    return _decode(read_whole(path), subject)


def _split(wanted: str | None, levels: list[str]) -> tuple[str, str | None]:
    """The level's name, and the layer's if one was given."""
    level, slash, layer = (wanted or "").partition("/")
    if slash or level.casefold() in map(str.casefold, levels if wanted else ()):
        return pick("level", levels, levels, level), layer or None
    if len(levels) > 1:
        raise CannotImportError(
            f"It has more than one level: {listed(map(quoted, levels), MOST_CHOICES)}. "
            "Choose one with --layer LEVEL, or --layer LEVEL/LAYER."
        )
    return levels[0], wanted


def _tiles(layer: _Layer) -> list[_Tile]:
    return layer.grid_tiles or layer.auto_layer_tiles


def _values(layer: _Layer) -> list[list[int]]:
    width, height, size = layer.width, layer.height, layer.cell_size
    refuse_if_too_large(width, height)
    is_cut = layer.kind == "IntGrid" and len(layer.int_grid_csv) != width * height
    if is_cut or min(width, height, size) < 1:
        raise CannotImportError(
            f"The layer {quoted(layer.name)} does not have {width} x {height} values. "
            "Open the project in LDtk and save it again."
        )
    if layer.kind == "IntGrid":
        return [layer.int_grid_csv[row * width : (row + 1) * width] for row in range(height)]
    tiles = {(tile.px[0] // size, tile.px[1] // size): tile.t for tile in _tiles(layer)}
    return [[tiles.get((x, y), _NO_TILE) for x in range(width)] for y in range(height)]


def _thing(entity: _Entity, layer: _Layer) -> Thing:
    """By its middle. Its place is that of its pivot, which is often on a cell's edge."""
    x = entity.px[0] + (0.5 - entity.pivot[0]) * entity.width
    y = entity.px[1] + (0.5 - entity.pivot[1]) * entity.height
    return entity.name, (int(x // layer.cell_size), int(y // layer.cell_size))
