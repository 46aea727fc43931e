"""Pictures as generators and paint programs save them."""

import numpy as np
import pytest
from PIL import Image, ImageDraw

from nightcat_maze.problems import LevelError
from support.foreign_mazes import MAZE, generated, imported, painted, pixels, put, saved, walls


def test_lettering_and_coloured_marks_are_floor(tmp_path):
    maze = generated(1)
    picture = painted(pixels(maze, 2, 14, margin=12)).convert("RGB")
    pen = ImageDraw.Draw(picture)
    pen.text((17, 15), "S", fill="black")
    pen.rectangle((30, 14, 43, 27), fill="red")
    rows, notes = imported(tmp_path, saved(picture))
    assert walls(rows) == maze
    assert all(words in notes for words in ("colour", "lettering", "margin"))


@pytest.mark.parametrize(("wall", "corridor"), [(10, 10), (3, 17)])
def test_a_resized_picture(tmp_path, wall, corridor):
    picture = painted(pixels(maze := generated(29), wall, corridor))
    size = [int(side * 1.21) for side in picture.size]
    assert walls(imported(tmp_path, saved(picture.resize(size, Image.LANCZOS)))[0]) == maze


def test_wall_settles_a_picture_that_can_be_read_both_ways(tmp_path):
    data = saved(painted(pixels(maze := generated(7)), 255, 0))
    assert "give --wall white" in imported(tmp_path, data)[1]
    assert walls(imported(tmp_path, data, walls=["white"])[0]) == maze


def test_cell_overrides_the_measured_size(tmp_path):
    rows, _ = imported(tmp_path, saved(painted(pixels(MAZE, 4))), cell_size=2)
    assert (len(rows[0]), len(rows)) == (18, 14)


@pytest.mark.parametrize("size", [1, 5])
def test_open_rooms_and_wide_corridors_keep_their_size(tmp_path, size):
    room = ("#######", *["#.....#"] * 4, "#######")
    field = ("......", ".##...", "....#.", "......")
    wide = walls("".join(".#"[int(n)] for n in row) for row in pixels(MAZE, 1, 2))
    wider = walls("".join(".#"[int(n)] for n in row) for row in pixels(MAZE, 1, 3))
    side = "#........#........#"
    door = ("#" * 19, *[side] * 3, "#.................#", *[side] * 4, "#" * 19)
    for maze in (room, field, wide, wider, door):
        assert walls(imported(tmp_path, saved(painted(pixels(maze, size))))[0]) == maze


@pytest.mark.parametrize("size", [1, 2, 7])
def test_whole_cells_of_floor_round_the_outer_wall_are_not_cropped(tmp_path, size):
    maze = ("." * 11, *(f".{row}." for row in put(MAZE, gap=(1, 0), gap2=(7, 6))), "." * 11)
    rows, notes = imported(tmp_path, saved(painted(pixels(maze, size))))
    assert walls(rows) == maze
    assert "short cut" in notes


def test_thin_walls_that_could_be_blocks_say_how_to_keep_them(tmp_path):
    data = saved(painted(pixels(MAZE, 3, 12)))
    assert "give --cell 3." in imported(tmp_path, data)[1]
    assert len(imported(tmp_path, data, cell_size=3)[0]) == 16


def test_a_huge_picture_is_refused_from_its_header(tmp_path):
    header = saved(Image.new("1", (9000, 9000)))[:200]
    with pytest.raises(LevelError, match="over 8448 pixels a side"):
        imported(tmp_path, header)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (saved(painted(np.indices((301, 301)).sum(axis=0) % 2 > 0)), "301 x 301"),
        (saved(painted(pixels(("#.#" * 86, ".#." * 86, "###" * 86), 2))), "258 x 3 cells"),
        (saved(Image.linear_gradient("L")), "too many shades"),
        (saved(Image.new("L", (9, 9))), "all one shade"),
        (saved(painted(pixels(MAZE)))[:70], "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(tmp_path, data, words):
    with pytest.raises(LevelError, match=words):
        imported(tmp_path, data)
