from dataclasses import replace

from nightcat_maze.level import LegendEntry, Level
from nightcat_maze.scenery.piece_names import PieceName
from nightcat_maze.scenery.terrain import chunk_of, chunks
from nightcat_maze.scenery.themes import Theme, ThemedLevel
from nightcat_maze.scenery.tiling import piece_at, piece_source, pieces
from nightcat_maze.space import cell_at

LEVEL = Level(("#########", "#S......#", "#.#.###.#", "#......G#", "#########"))
OWN = Theme("kit", {"wall": 3, "corner": 1})
ODD_NAME = "../my themes/a:b@c_d"


def tiled(themed):
    return [piece for chunk in chunks(themed.level) for piece in pieces(themed, chunk)]


def names_at(themed, cell):
    return sorted(piece.name for piece in tiled(themed) if cell_at(piece.x, piece.z) == cell)


def test_every_variant_is_used_and_a_missing_part_is_generated():
    themed = ThemedLevel(LEVEL, OWN)
    sources = {piece_source(themed, piece.name)[1:] for piece in tiled(themed)}
    walls = {f"kit.wall_{n}" for n in (1, 2, 3)}
    assert {model for model, _ in sources} == {*walls, "kit.corner_1", "kit"}
    kinds = {mesh.partition("_")[0] for model, mesh in sources if model == "kit"}
    assert kinds == {"cap", "floor", "ground"}


def test_variants_stay_put_under_an_edit():
    edited = replace(LEVEL, rows=(*LEVEL.rows[:2], "#...###.#", *LEVEL.rows[3:]))
    before, after = (
        [piece for piece in tiled(ThemedLevel(level, OWN)) if cell_at(piece.x, piece.z) != (2, 2)]
        for level in (LEVEL, edited)
    )
    assert before == after


def test_corners_stand_only_at_outside_corners():
    themed = ThemedLevel(LEVEL, OWN)
    cells = (2, 2), (4, 2), (5, 2), (0, 0)
    assert [names_at(themed, c).count("kit.corner_1:cap_corner") for c in cells] == [4, 2, 0, 1]


def test_a_legend_wall_is_of_its_theme_whatever_that_is_called():
    level = replace(LEVEL, legend={"H": LegendEntry(wall=ODD_NAME)}, placed={(5, 2): "H"})
    themed = ThemedLevel(level, Theme("kit"), {ODD_NAME: Theme("crypt", {"wall": 1})})
    sources = {piece_source(themed, name) for name in names_at(themed, (5, 2))}
    meshes = "face_oo", "face_post_west_o", "face_post_east_o"
    walls = {(ODD_NAME, "kit.wall_1", mesh) for mesh in meshes}
    assert sources == {*walls, (ODD_NAME, "crypt", "cap_00000000_1")}
    for piece in tiled(themed):
        cell = cell_at(piece.x, piece.z)
        assert str(PieceName.parse(piece.name)) == piece.name
        assert piece_at(piece.name, cell, piece.turn, chunk_of(cell)) == piece
