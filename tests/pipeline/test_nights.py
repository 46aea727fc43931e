"""A level of Nine Lives, through each command that an artist gives it to."""

import json
from dataclasses import replace

import pytest
from click.testing import CliRunner

from nightcat import api
from nightcat.session.assets import Assets
from nightcat.session.glb import Glb
from nightcat.sim.core import Setup
from nightcat.sim.par import route_seconds
from nightcat_blend.style.reader import load_style
from nightcat_maze.files import load_level, parse_level
from nightcat_maze.routes import shortest_tour
from nightcat_maze.space import CELL_SIZE, cell_at
from nightcat_maze.stealth import Thing, cats_of, cells_with
from nightcat_pipeline.blend_files import level_blend_job
from nightcat_pipeline.commands import check, new, playtest
from nightcat_pipeline.engine.plan import plan_jobs, request_levels, themed_level, themes_of
from nightcat_pipeline.exporting.level import export_level
from nightcat_pipeline.playtest import palette
from nightcat_pipeline.playtest.findings import Findings
from nightcat_pipeline.playtest.maze_map import draw_maze
from nightcat_pipeline.playtest.symbols import symbols_of
from support.nights import EVERYTHING, night, night_text

LEVEL = parse_level(EVERYTHING)


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (path := tmp_path / "everything.toml").write_text(EVERYTHING, encoding="utf-8")
    return path


def run(module, *words):
    result = CliRunner().invoke(module.command, list(map(str, words)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def planned(file):
    requests, _ = request_levels([str(file)], "draft")
    return plan_jobs(load_style(), requests, None), requests[file.stem]


def findings_of(level):
    return Findings(Setup(level), 0, {}, shortest_tour(level))


def test_check_reports_the_cats_and_things(file):
    lines = [" ".join(line.split()) for line in run(check, file).splitlines()]
    assert "Cats 1 sleeper, 3 stalkers, 1 ambusher, 1 Night Cat (3 on patrol)" in lines
    assert "Things 2 bones, 1 yarn, 2 grates, 1 flap, 1 golden fish, 1 beacon" in lines
    report = json.loads(run(check, file, "--json"))
    ambusher = {"kind": "ambusher", "home": [12, 5], "patrol": [[13, 5], [9, 5]], "turn": 90}
    assert report["cats"][3] == ambusher
    assert report["things"]["golden-fish"] == [[13, 1]]
    assert report["prompts"][0] == {"cell": [2, 1], "text": "Hold {shade} to hide."}
    assert "cats" not in json.loads(run(check, "night-cat", "--json"))


def test_a_night_with_no_cat_is_told_so(file):
    file.write_text(night_text("S.G"))
    assert "  Cats     none\n" in run(check, file)


@pytest.mark.parametrize(("name", "options"), [("a.toml", []), ("a.tmx", ["--chasers", 3])])
def test_a_new_night_can_be_won(file, name, options):
    run(new, name, "--mode", "nine-lives", "--seed", 1, "--size", "11x9", *options)
    level = load_level(name)
    assert level.mode == "nine-lives"
    assert len(cats_of(level)) >= (3 if options else 1)
    assert api.simulate(level, runs=2, difficulty="easy")["wins"]


def test_playtest_runs_all_four_bots(file):
    file.write_text(night_text("S.F.G ..K.."))
    report = json.loads(run(playtest, file, "--runs", 1, "--json"))
    assert list(report["bots"]) == ["idle", "greedy", "walker", "careful"]
    assert (file.parent / report["map"]).stat().st_size


def test_the_route_and_par_go_round_a_flap():
    level = night("S-G .#. ...")
    assert findings_of(level).route == [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0)]
    assert route_seconds(level, CELL_SIZE) == 6
    assert route_seconds(night("S=G .#. ..."), CELL_SIZE) == 2


def test_the_map_marks_each_cat_and_thing_under_its_name():
    cells = {symbol.legend.partition(",")[0]: list(symbol.cells) for symbol in symbols_of(LEVEL)}
    assert cells["Stalkers"] == [(6, 3), (8, 5), (3, 7)]
    assert (cells["Night Cat"], cells["Flaps"], cells["Yarn"]) == ([(8, 7)], [(13, 4)], [(1, 4)])
    assert cells.keys() >= {"Sleepers", "Ambushers", "Beacons", "Prompts", "Patrols"}


def test_a_patrol_is_drawn_where_its_cat_walks_round_a_grate():
    level = night("SG.... .P=... ..#...", 'P = { cat = "stalker", patrol = [[1, 1], [3, 1]] }')
    image = draw_maze(findings_of(level))
    side = image.width / level.width
    middles = {
        c: image.getpixel(((c[0] + 0.5) * side, (c[1] + 0.5) * side)) for c in level.find(".")
    }
    assert {cell for cell, colour in middles.items() if colour == palette.CAT} == {
        (1, 1),
        (2, 0),
        (3, 0),
    }


def test_open_stands_each_model_on_its_cell(file):
    plan, request = planned(file)
    spec = level_blend_job("night", themed_level(plan, request), themes_of(plan, request)).spec
    placed = {(cell_at(p.place[0], -p.place[1]), p.name, p.heading) for p in spec.props}
    assert placed >= {
        *[((12, 1), "sleeper", 0), ((12, 5), "ambusher", 90), ((8, 7), "night_cat", 0)],
        *[((3, 7), "stalker", 0), ((5, 1), "bones", 0), ((1, 4), "yarn", 0)],
        *[((10, 3), "grate", 90), ((1, 6), "grate", 0), ((13, 4), "flap", 0)],
        *[((13, 1), "golden_fish", 0), ((6, 7), "beacon", 0), ((8, 1), "fish", 0)],
    }


def test_editing_a_patrol_or_a_prompt_changes_no_job(file):
    def jobs():
        plan, _ = planned(file)
        specs = {name: job.spec for name, job in plan.jobs.items() if plan.level_of[name]}
        return specs, plan.levels[file.stem].fingerprint

    before = jobs()
    edited = EVERYTHING.replace("[7, 5], ", "").replace("Hold", "Use").replace("#Sh.", "#S.h")
    file.write_text(edited, encoding="utf-8")
    assert load_level(file) != LEVEL
    assert before[0]
    assert jobs() == before


def test_the_api_carries_and_checks_the_keys(file):
    assert parse_level(api.to_toml(api.load_level(file))) == LEVEL
    stray = replace(LEVEL.legend["P"], extras={"cat": "stalker", "patrol": [(0, 0)]})
    with pytest.raises(api.UserError, match="is in a wall"):
        api.simulate(replace(LEVEL, legend={**LEVEL.legend, "P": stray}))


@pytest.mark.slow
@pytest.mark.gl
def test_export_stands_each_model_on_its_cell():
    tree = Glb.parse(export_level(LEVEL, Assets.find().for_level(LEVEL))).tree
    roots = (tree["nodes"][number] for number in tree["scenes"][0]["nodes"])
    placed = {
        (node["name"].partition(".")[0], cell_at(*node["translation"][::2]))
        for node in roots
        if "children" in node and "translation" in node
    }
    wanted = [(cat.kind, cat.home) for cat in cats_of(LEVEL)]
    wanted += [(thing, cell) for thing in Thing for cell in cells_with(LEVEL, thing)]
    assert placed >= {(name.replace("-", "_"), cell) for name, cell in wanted}
