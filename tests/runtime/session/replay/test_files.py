import json
import tomllib
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nightcat.cli import cli
from nightcat.cli.running import run_cli
from nightcat.games.registry import MODES
from nightcat.session.replay import file
from nightcat.session.replay.contents import as_fields
from nightcat.session.replay.file import ReplayError, decode, encode
from nightcat.session.replay.model import MOST_TICKS
from nightcat_maze.files import load_level
from nightcat_maze.limits import FIRST_KEYS
from support.recorded_runs import bot_replay, packed

REPLAY = bot_replay(most_ticks=120)
DATA = encode(REPLAY)
every_mode = pytest.mark.parametrize("mode", MODES)


def edited(**changes):
    return packed(
        json.dumps({**as_fields(REPLAY), **changes}).encode(), file.FORMAT_WITHOUT_BUTTONS
    )


@pytest.fixture
def nightcat(capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            run_cli(cli, [*map(str, arguments), "--json"])
        return stop.value.code, json.loads(capsys.readouterr().out)

    return run


@every_mode
def test_a_simulated_run_verifies_to_the_same_digest(nightcat, tmp_path, mode, home):
    path = tmp_path / "new folder" / "run.replay"
    _, simulated = nightcat("simulate", "--mode", mode, "--bot", "greedy", "--record", path)
    status, verified = nightcat("replay", path, "--verify")
    assert (status, verified["ok"], verified["digest"]) == (0, True, simulated["digest"])
    assert path.stat().st_size < 40_000
    assert not home.exists()


def test_a_file_cut_anywhere_is_said_to_be_cut_short():
    for length in range(len(DATA)):
        with pytest.raises(ReplayError, match="cut short"):
            decode(DATA[:length], MODES)


def test_a_change_to_any_byte_is_refused():
    for place, byte in enumerate(DATA):
        with pytest.raises(ReplayError):
            decode(DATA[:place] + bytes([byte ^ 1]) + DATA[place + 1 :], MODES)


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: DATA + b"!", "altered or damaged"),
        (lambda: DATA + bytes(file.MOST_BYTES), "too large"),
        (lambda: packed(b" " * (2 * file.MOST_UNPACKED_BYTES), 2), "too large"),
        (lambda: packed(b"{}", version=4), "newer version"),
        (lambda: packed(b"[" * 99_999, 2), "not as the game wrote it"),
        (lambda: b'grid = "S.G"\n', "not a Night Cat Maze replay"),
        (lambda: edited(commands=[[10**12, 0, 0]], ticks=10**12), '"ticks"'),
        (lambda: edited(ticks=121), 'its "commands" cannot be right. Get another copy'),
        (lambda: edited(commands=[[120, 0, 128]]), '"commands"'),
        (lambda: edited(commands=[[120, 0]]), '"commands"'),
        (lambda: edited(commands=[[0, 0, 0], [120, 0, 0]]), '"commands"'),
        (lambda: edited(seed="1"), '"seed"'),
        (lambda: edited(outcome="drawn"), '"outcome"'),
        (lambda: edited(rules={"hearts": float("nan")}), '"rules"'),
        (lambda: edited(trail=[]), '"trail"'),
        (lambda: edited(trail=[[0, float("inf")]]), '"trail"'),
        (lambda: edited(samples=[[0, {}, []]]), '"samples"'),
        (lambda: edited(samples=[[0, {}, []], [120, {}, [[1]]]]), '"samples"'),
        (lambda: packed(b"{}", 2), '"version"'),
        (lambda: packed(b"[]", 2), '"contents"'),
        (lambda: DATA.replace(b" 2 ", b" 1 ", 1), '"samples"'),
        (lambda: DATA.replace(b" 2 ", b" 3 ", 1), '"commands"'),
        (lambda: DATA.replace(b" 2 ", b" 0 ", 1), "altered or damaged"),
        (lambda: edited(level='grid = "S.."'), "level is not valid"),
        (lambda: edited(commands=[[120, 0, 127]]), "does not verify"),
        (lambda: edited(outcome="won"), "does not verify"),
    ],
)
def test_a_bad_file_gets_a_clear_refusal(nightcat, tmp_path, make, words):
    (tmp_path / "bad.replay").write_bytes(make())
    status, report = nightcat("replay", tmp_path / "bad.replay", "--verify")
    assert (status, report["ok"]) == (1, False)
    assert words in report["error"] and "bad.replay" in report["error"]


def test_a_missing_file_and_an_unwritable_one_are_explained(nightcat, tmp_path):
    assert "nightcat records" in nightcat("replay", tmp_path / "none")[1]["error"]
    (tmp_path / "file").touch()
    assert "Cannot write" in nightcat("simulate", "--record", tmp_path / "file/run")[1]["error"]


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=4), inner, max_size=2)
    ),
    max_leaves=8,
)


@given(st.sampled_from(sorted(as_fields(REPLAY))), ANY_JSON)
def test_any_edit_is_refused_or_can_be_run(name, value):
    try:
        replay = decode(edited(**{name: value}), MODES)
    except ReplayError:
        return
    assert replay.rerun().tick == REPLAY.ticks


def test_a_run_too_long_to_read_back_is_not_written():
    with pytest.raises(ReplayError, match="30 minutes"):
        encode(replace(REPLAY, ticks=MOST_TICKS + 1))


def test_a_replay_keeps_the_ancestors_of_a_theme_that_the_viewer_lacks(tmp_path):
    (tmp_path / "winter").mkdir()
    (tmp_path / "winter/theme.toml").write_text('extends = "crypt"')
    (tmp_path / "winter/statue.glb").write_text("")
    path = tmp_path / "winter.toml"
    path.write_text('theme = "winter"\ngrid = "TS..G"\nlegend.T = {prop = "statue", solid = true}')
    recorded = bot_replay(level=path, most_ticks=60)
    (tmp_path / "winter").rename(tmp_path / "gone")
    replay = decode(encode(recorded), MODES)
    assert replay.setup.level == recorded.setup.level
    assert replay.setup.level.lineages == {"winter": ("own.winter", "crypt", "graveyard")}
    assert replay.matches(replay.rerun())


@pytest.mark.parametrize("lineages", [None, ["crypt"], {"winter": []}, {"winter": [1]}])
def test_lineages_that_cannot_be_right_are_refused(lineages):
    with pytest.raises(ReplayError, match='"lineages" cannot be right'):
        decode(edited(lineages=lineages), MODES)


def test_a_replay_of_a_shipped_level_adds_only_its_legend_and_is_still_of_that_level():
    fields, shipped = as_fields(REPLAY), load_level("night-cat")
    assert shipped.idea and shipped.order
    assert "lineages" not in fields
    assert tomllib.loads(fields["level"]).keys() == {*FIRST_KEYS, "legend"}
    assert decode(DATA, MODES).setup.level == shipped
