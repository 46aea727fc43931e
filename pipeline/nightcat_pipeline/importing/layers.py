"""What the maps of level editors have in common: layers of numbers, and objects on them."""

import re
from collections.abc import Iterable, Sequence

from nightcat_maze.level import GATE, MARKERS, START
from nightcat_maze.problems import quoted
from nightcat_maze.space import Cell
from nightcat_pipeline.importing.table import WALL_NAME, CannotImportError, Table, left_out

Thing = tuple[str, Cell]
"""An object's name, and the cell that its middle is in."""

_ROLES = {
    START: re.compile(r"s|(?:player|hero)?(?:start|spawn|entrance)(?:point)?|player|hero"),
    GATE: re.compile(r"[ge]|(?:level)?(?:gate|goal|exit|end|finish)(?:point)?"),
}


def layer_table(
    name: str, rows: Sequence[Sequence[int]], empty: int, all_names: Iterable[str]
) -> Table:
    notes = left_out(f"every layer but {quoted(name)}", (n for n in all_names if n != name))
    table = Table([list(map(str, row)) for row in rows], notes, empty=str(empty))
    if table.counts.keys() <= {table.empty}:
        raise CannotImportError(f"The layer {quoted(name)} is empty. Paint the walls on it.")
    table.paints_only_walls = bool(WALL_NAME.search(name)) and table.counts[str(empty)] > 1
    return table


def marks_of(things: Iterable[Thing], table: Table) -> dict[Cell, str]:
    """The start and the gate, from objects with such names. The others go in the notes."""
    marks: dict[Cell, str] = {}
    others = []
    for name, (column, row) in things:
        word = re.sub(r"[\W_\d]", "", name).lower()
        role = next((marker for marker, names in _ROLES.items() if names.fullmatch(word)), None)
        if role and 0 <= row < len(table.rows) and 0 <= column < len(table.rows[0]):
            marks[column, row] = role
            table.notes.append(f"Took {quoted(name)} for the {MARKERS[role].name}.")
        else:
            others.append(name or "unnamed")
    table.notes += left_out("its other objects" if marks else "its objects", others)
    return marks
