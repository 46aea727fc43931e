"""The cats, patrols, things and prompts of a level file, and what is said of bad ones."""

from dataclasses import replace
from pathlib import Path

import pytest

from nightcat.games.nine_lives.sim.rules import NineLivesRules
from nightcat_maze import stealth
from nightcat_maze.files import parse_level, read_level
from nightcat_maze.limits import LONGEST_PROMPT, MOST_STOPS
from nightcat_maze.placement import known_chasers
from nightcat_maze.problems import LevelError
from nightcat_maze.routes import shortest_tour
from nightcat_maze.stealth import CatKind, PlacedCat, Thing
from nightcat_maze.writer import to_toml
from support.nights import EVERYTHING, night, night_text

HALL = "######### #S.P.=.G# #########"


def shown(problem):
    """Its message, and the text from its column on."""
    return problem.message, problem.source[problem.column - 1 :]


def errors(text):
    with pytest.raises(LevelError) as caught:
        parse_level(text)
    return list(map(shown, caught.value.problems))


@pytest.fixture
def warnings(tmp_path):
    def warnings(text):
        (tmp_path / "night.toml").write_text(text, encoding="utf-8")
        return list(map(shown, read_level(tmp_path / "night.toml").warnings))

    return warnings


def test_every_key_is_read_and_written_whole(warnings):
    level = parse_level(EVERYTHING)
    assert warnings(EVERYTHING) == []
    assert stealth.cats_of(level) == [
        PlacedCat(CatKind.SLEEPER, (12, 1), None, None),
        PlacedCat(CatKind.STALKER, (6, 3), ((3, 3), (7, 3), (7, 5), (5, 5)), None),
        PlacedCat(CatKind.STALKER, (8, 5), (), None),
        PlacedCat(CatKind.AMBUSHER, (12, 5), ((13, 5), (9, 5)), 90),
        PlacedCat(CatKind.NIGHT_CAT, (8, 7), ((11, 7),), None),
        PlacedCat(CatKind.STALKER, (3, 7), None, None),
    ]
    assert stealth.cells_with(level, Thing.GRATE) == [(10, 3), (1, 6)]
    assert stealth.prompts_of(level)[0] == ((2, 1), "Hold {shade} to hide.")
    assert parse_level(to_toml(level)) == level


def test_with_no_c_there_is_no_cat():
    assert (stealth.cats_of(night("S..G")), known_chasers(night("S..G"))) == ([], ())


def test_the_examples_in_a_written_file_are_valid_entries():
    lines = to_toml(night("S.G")).splitlines()
    examples = [line[2 : line.rindex(" }") + 2] for line in lines if " = { " in line]
    level = night("########### #S.P.x.h..G ###########".replace("x", "."), *examples)
    assert list(level.legend) == ["P", "x", "h"]


@pytest.mark.parametrize(
    ("keys", "at", "words"),
    [
        ('cat = "stalkr"', '"stalkr"', "Unknown cat 'stalkr'. Did you mean 'stalker'?"),
        ('cat = "Night Cat"', '"Night Cat"', "Did you mean 'night-cat'?"),
        ('cat = "dog"', '"dog"', "Choose from: stalker, sleeper, ambusher, night-cat."),
        ("cat = true", "true", "cat must be one of these, in quotes: stalker,"),
        ("cat = stalker", "stalker", "Put it in quotes"),
        ('thing = "golden_fish"', '"golden_', "Did you mean 'golden-fish'?"),
        ('cat = "stalker", partol = []', "partol", "Did you mean 'patrol'?"),
        ('cat = "stalker", patrol = "1,1"', '"1,1"', "must be a list of cells"),
        ('cat = "stalker", patrol = [1, 1]', "[1, 1]", "brackets of its own"),
        ('cat = "stalker", patrol = [[1, 1], [2]]', "[[1", "Cell 2 of this patrol is not two"),
        ('cat = "stalker", patrol = [[1.5, 1]]', "[[1", "not two whole numbers"),
        ('cat = "stalker", patrol = [[true, 1]]', "[[t", "not two whole numbers"),
        ('cat = "stalker", patrol = [(1, 1)]', "(1", "with square brackets"),
        ('cat = "stalker", patrol = [[1, 1] [2, 1]]', "[2", "commas between the cells"),
        ("patrol = [[1, 1]]", "patrol", "Only a cat can patrol"),
        ('cat = "sleeper", patrol = []', "patrol", "A sleeper never patrols"),
        (
            'cat = "stalker", patrol = [[1, 1], [1, 3]]',
            "[1, 3]",
            "outside the grid, which is 9 x 3",
        ),
        ('cat = "stalker", patrol = [[-1, 1]]', "[-1", "outside the grid"),
        (
            'cat = "stalker", patrol = [[1, 1], [1, 2]]',
            "[1, 2]",
            "Stop 2 of this patrol, (1, 2), is in a wall",
        ),
        ('cat = "stalker", patrol = [[5, 1]]', "[5, 1]", "is on a grate"),
        (
            'cat = "stalker", patrol = [[2, 1], [6, 1], [7, 1]]',
            "[6, 1]",
            "The grate at (5, 1) stops",
        ),
        ('cat = "stalker", thing = "grate"', "cat", "cannot stand in a grate"),
        ('thing = "bones", turn = 90', "turn", "Only a prop or a cat can be turned"),
        ('prompt = " "', "prompt", "This prompt is empty"),
        ("prompt = 3", "3", "prompt must be text"),
        ('prompt = "a\\nb"', "prompt", "one line"),
        (f'prompt = "{"a" * (LONGEST_PROMPT + 1)}"', "prompt", f"Keep {LONGEST_PROMPT} or fewer"),
        ("", "P", "Give it a cat, thing, prompt, prop"),
    ],
)
def test_a_bad_entry_is_one_error_at_its_cause(keys, at, words):
    [(message, place)] = errors(night_text(HALL, f"P = {{ {keys} }}"))
    assert words in message
    assert place.startswith(at)


@pytest.mark.parametrize("key", ['cat = "stalker"', 'thing = "yarn"', 'prompt = "Hello"'])
@pytest.mark.parametrize("blocker", ['wall = "crypt"', 'solid = true, prop = "tree"'])
def test_nothing_stands_in_a_wall_or_a_solid_prop(key, blocker):
    [(message, place)] = errors(night_text("PSG", f"P = {{ {blocker}, {key} }}"))
    assert f"needs open floor, and {blocker.split()[0]} blocks" in message
    assert place.startswith(key)


def test_a_stop_is_found_in_a_patrol_of_many_lines():
    entry = '[legend.P]\ncat = "stalker"\npatrol = [\n  [1, 1],  # [west]\n  [2, 0],\n]'
    [(_, place)] = errors(night_text(HALL, entry))
    assert place == "[2, 0],"


def test_every_cat_of_an_entry_must_be_able_to_walk_its_patrol():
    entry = 'P = { cat = "stalker", patrol = [[0, 0]] }'
    assert night("SPG-P", entry)
    [(message, _)] = errors(night_text("SPG#P", entry))
    assert "by the cat at (4, 0). Move one of them, or open a way through a #" in message


@pytest.mark.parametrize(
    ("behind", "name"), [("F", "fish"), ("o", "golden fish"), ("BN", "beacon"), ("G", "gate")]
)
def test_a_flap_that_cuts_the_ghost_off_is_named(behind, name):
    grid = f"{'G' * (behind != 'G') or '.'}*S-{behind}"
    assert night(grid.replace("-", "="))
    [(message, place)] = errors(night_text(grid))
    assert message.startswith(f"The flap at (3, 0) cuts off the {name} at (4, 0) from the start.")
    assert place.startswith("-")


def test_a_walled_off_golden_fish_is_an_error():
    [(message, place)] = errors(night_text("SG#o"))
    assert (message[:34], place) == ("This golden fish cannot be reached", "o")


def test_the_tour_goes_round_a_flap_and_through_a_grate():
    tours = [shortest_tour(night(f"S{door}G .#. ...")).steps for door in "-="]
    assert tours == [6, 2]


@pytest.mark.parametrize(
    ("grid", "at", "words"),
    [
        ("S=G ...", "=", "This grate is not between two walls"),
        ("S-G ...", "-", "This flap is not between two walls"),
        ("SG-x", "x", "never crack"),
        ("SG-y", "y", "nobody can roll it"),
        ("SG#K", "K", "This cat is walled off"),
    ],
)
def test_what_is_probably_a_mistake_is_one_warning(warnings, grid, at, words):
    [(message, place)] = warnings(night_text(grid))
    assert words in message
    assert place.startswith(at)


def test_grates_and_flaps_side_by_side_span_a_wide_gap(warnings):
    assert warnings(night_text(".S.. #=-# .G..")) == []
    assert len(warnings(night_text(".S.. #=-. .G.."))) == 2


def test_a_den_behind_a_flap_and_a_cat_behind_a_grate_are_no_mistake(warnings):
    assert warnings(night_text("K.-SG=.C")) == []


def test_a_prompt_that_is_never_shown_or_names_no_button_gets_a_warning(warnings):
    unseen, unnamed = warnings(night_text("SG-h", 'h = { prompt = "{shade}, then {Flair}" }'))
    assert "never shown" in unseen[0]
    assert "'{Flair}' names no button" in unnamed[0]
    assert "Did you mean 'flare'?" in unnamed[0]


@pytest.mark.parametrize(
    ("grid", "rules", "at", "words"),
    [
        ("S*BNNG", "", "NG", "already a Night Cat, at line 3, column 4"),
        ("S*B.KG", "", "B", "and this level has none"),
        ("S*B.NG", "oil = 0", "oil", "cannot flare"),
        ("S.B.NG", "", "B", "no shrine"),
        ("*-SBNG", "", "B", "no shrine"),
        ("S*B.=NG", "", "B", "within 2.5 cells of this beacon"),
        ("S*B=NG", "beacon_cells = 1.5", "B", "The grate at (3, 0) stops cats"),
        ("B#N .#. .=. S#* G#.", "", "B", "with nothing between"),
    ],
)
def test_a_finale_that_cannot_be_won_is_an_error(grid, rules, at, words):
    [(message, place)] = errors(night_text(grid, "[rules]", rules))
    assert words in message
    assert place.startswith(at)


def test_a_beacon_may_be_lit_through_a_grate_and_a_night_cat_needs_no_beacon():
    assert stealth.cells_with(night("S*B=NG"), Thing.BEACON) == [(2, 0)]
    assert len(stealth.cats_of(night("SNG"))) == 1


def test_a_misspelt_night_cat_or_mode_is_one_error():
    text = night_text("S*BNG")
    assert len(errors(text.replace("night-cat", "nightcat"))) == 1
    assert len(errors(text.replace("nine-lives", "nine lives"))) == 1


def test_the_checks_know_the_games_own_ring():
    assert NineLivesRules().beacon_cells == stealth.BEACON_CELLS


@pytest.mark.parametrize(
    ("others", "character", "most"),
    [("CC", "K", 30), ("", "C", 32), ("", "y", 32), ("", "o", 9), ("N*", "B", 9)],
)
def test_counts_are_limited(others, character, most):
    assert night(f"SG{others}{character * most}")
    [(message, _)] = errors(night_text(f"SG{others}{character * (most + 1)}"))
    assert message.endswith(f"Keep {most + others.count('C')} or fewer.")


def test_a_patrols_stops_are_limited():
    def text(stops):
        return night_text("SPG", f'P = {{ cat = "stalker", patrol = {[[0, 0]] * stops} }}')

    assert parse_level(text(MOST_STOPS))
    assert errors(text(MOST_STOPS + 1))[0][1] == "[0, 0]] }"


@pytest.mark.parametrize("key", stealth.STEALTH_KEYS)
def test_another_games_level_is_told_whose_key_it_is(key):
    text = night_text("SPG", f'P = {{ {key} = "a" }}').replace("nine-lives", "ghost-maze")
    [(message, place)] = errors(text)
    assert f'{key} belongs to the mode nine-lives. Write mode = "nine-lives"' in message
    assert place.startswith(key)


def test_a_grate_spans_its_gap():
    level = night("#S#. #=#. G.=. ##..")
    assert stealth.turn_across(level, (1, 1)) == 0
    assert stealth.turn_across(level, (2, 2)) is None
    assert stealth.turn_across(replace(level, rows=(*level.rows[:3], "###.")), (2, 2)) == 90


def test_the_references_example_is_a_valid_night(warnings):
    page = (Path(__file__).parents[3] / "docs/level-format.md").read_text(encoding="utf-8")
    example = page.partition("## Cats, things and prompts")[2].split("```")[1]
    assert warnings(example.removeprefix("toml")) == []
