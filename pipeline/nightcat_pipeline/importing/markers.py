"""Puts a start, a gate and any other markers on the floor between a table's walls."""

from collections.abc import Collection

from nightcat_maze.level import FLOOR, GATE, MARKERS, START, WALL, Level
from nightcat_maze.reading.foreign import END
from nightcat_maze.routes import distances
from nightcat_maze.space import Cell
from nightcat_pipeline.importing.regions import Outline, cells_of, outline_of, regions_of
from nightcat_pipeline.importing.table import CannotImportError, Table, cells, listed
from nightcat_pipeline.importing.walls import BLANKS, mask_of

_SEARCH_BUDGET = 500_000
"""Cells to visit in proving that no two are farther apart. A huge maze keeps the best so far."""
_WRONG_WALLS = "If the wrong values were taken for walls, name the right ones with --wall."


def marked_rows(table: Table, wall_values: set[str]) -> tuple[str, ...]:
    """A valid level's rows. What was chosen or dropped on the way joins the table's notes."""
    walls = mask_of(table, wall_values)
    bare = Level(tuple("".join(WALL if wall else FLOOR for wall in row) for row in walls.tolist()))
    floor = cells_of(~walls)
    found = _markers(table, wall_values, floor)
    outline = outline_of(walls)
    start, gate = _ends(bare, outline, found, table.notes)
    regions = regions_of(floor)
    reached = next(region for region in regions if start in region)
    placed = _others(found, reached, (start, gate), table.notes) | {start: START, gate: GATE}
    if len(outline.gaps) > 1 and reached.difference(*outline.regions):
        table.notes.append("Kept the floor round the outer wall, which may be a short cut.")
    if pockets := [region for region in regions if region is not reached]:
        where = listed(str(min(pocket, key=_reading_order)) for pocket in pockets)
        size = cells(sum(map(len, pockets)))
        table.notes.append(f"Kept {size} of floor that the start is not joined to, at {where}.")
    return tuple(
        "".join(placed.get((column, row), marker) for column, marker in enumerate(line))
        for row, line in enumerate(bare.rows)
    )


def _reading_order(cell: Cell) -> Cell:
    return cell[1], cell[0]


def _markers(table: Table, wall_values: set[str], floor: list[Cell]) -> dict[str, list[Cell]]:
    """The cells of each marker. Any other value is floor."""
    known = {*MARKERS, END} - {WALL, FLOOR}
    found: dict[str, list[Cell]] = {}
    for column, row in floor:
        marker = table.marks.get((column, row), table.rows[row][column].upper())
        if marker in known:
            found.setdefault(marker, []).append((column, row))
    if END in found and GATE not in found:
        found[GATE] = found.pop(END)
        table.notes.append(f"Took {END} for the gate.")
    elif found.pop(END, None):
        known.remove(END)
    if walled := table.marks.keys() - set(floor):
        where = listed(f"{MARKERS[table.marks[cell]].name} at {cell}" for cell in sorted(walled))
        table.notes.append(f"Left out what stands in a wall: {where}.")
    rest = [
        value for value in table.counts if value not in wall_values and value.upper() not in known
    ]
    plain = [value for value in rest if value in (*BLANKS, table.empty)]
    plain = plain or sorted(rest, key=table.counts.__getitem__)[-1:]
    if changed := set(rest).difference(plain):
        table.notes.append(f"Made plain floor of {table.tally(changed)}.")
    return found


def _ends(
    bare: Level, outline: Outline, found: dict[str, list[Cell]], notes: list[str]
) -> tuple[Cell, Cell]:
    starts, gates = found.get(START, []), found.get(GATE, [])
    if starts and gates:
        reached = distances(bare, starts[0])
        if gate := next((cell for cell in gates if cell in reached), None):
            return starts[0], gate
        raise CannotImportError(
            f"No way leads from the start at {starts[0]} to the gate at {gates[0]} "
            f"(diagonals do not count). Open one. {_WRONG_WALLS}"
        )
    if starts or gates:
        has, lacks = ("start", "gate") if starts else ("gate", "start")
        given = (starts or gates)[0]
        other, where = _other_end(bare, outline, given, has)
        notes.append(f"Put the {lacks} at {other}, {where}.")
        return (given, other) if starts else (other, given)
    if not outline.regions or len(outline.regions[0]) < 2:
        raise CannotImportError(
            f"No two floor cells touch, so there is no room for a start and a gate. {_WRONG_WALLS}"
        )
    region = outline.regions[0]
    ends, where = outline.gaps_into(region), "the two gaps in the border"
    if len(ends) != 2:
        ends, where = _farthest_pair(bare, region), "the two cells that are farthest apart"
    start, gate = sorted(ends, key=_reading_order)
    notes.append(f"Put the start at {start} and the gate at {gate}, {where}.")
    return start, gate


def _other_end(bare: Level, outline: Outline, given: Cell, name: str) -> tuple[Cell, str]:
    steps = distances(bare, given)
    if len(steps) < 2:
        raise CannotImportError(f"The {name} at {given} is walled in. Move it. {_WRONG_WALLS}")
    gaps = [gap[len(gap) // 2] for gap in outline.gaps if gap[0] in steps and given not in gap]
    if gaps and len(outline.gaps) <= 2:
        return max(gaps, key=steps.__getitem__), "a gap in the border"
    inside = next((each for each in outline.regions if given in each and len(each) > 1), steps)
    return max(sorted(inside), key=steps.__getitem__), f"the cell farthest from the {name}"


def _farthest_pair(bare: Level, region: set[Cell]) -> list[Cell]:
    """By route. Each search puts a ceiling on how far every other cell can be from any."""
    ceilings = dict.fromkeys(sorted(region, key=_reading_order), 2 * bare.width * bare.height)
    longest, pair = 0, []
    for _ in range(max(4, _SEARCH_BUDGET // (bare.width * bare.height))):
        origin = max(ceilings, key=ceilings.__getitem__)
        if ceilings[origin] <= longest:
            break
        steps = distances(bare, origin)
        end = max(ceilings, key=steps.__getitem__)
        if steps[end] > longest:
            longest, pair = steps[end], [origin, end]
        ceilings = {cell: min(most, steps[cell] + steps[end]) for cell, most in ceilings.items()}
    return pair


def _others(
    found: dict[str, list[Cell]], reached: set[Cell], ends: Collection[Cell], notes: list[str]
) -> dict[Cell, str]:
    """The markers that a level may have, of those that were found."""
    placed: dict[Cell, str] = {}
    for character, all_cells in found.items():
        marker = MARKERS[character]
        free = [cell for cell in all_cells if cell not in ends]
        usable = [cell for cell in free if cell in reached or not marker.must_be_reached]
        kept = [] if marker.exactly_one else usable[: marker.most]
        placed |= dict.fromkeys(kept, character)
        covered = [] if marker.exactly_one else [cell for cell in all_cells if cell in ends]
        reasons = {
            "it cannot be reached": sorted(set(free).difference(usable)),
            f"a level has at most {marker.most or 1}": usable[len(kept) :],
            "the start or the gate is there": covered,
        }
        notes += (
            f"Left out {character} ({marker.name}) at {listed(map(str, where))}, since {reason}."
            for reason, where in reasons.items()
            if where
        )
        if kept:
            notes.append(f"Kept {character} ({marker.name}) in {cells(len(kept))}.")
    return placed
