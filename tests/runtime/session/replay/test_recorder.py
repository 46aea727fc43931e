"""What a replay holds is declared, and recording it is cheap."""

import re
import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import pytest

import nightcat.games
from nightcat.games.maze_escape.sim import EFFECTS, Aim, Kind, Status
from nightcat.games.registry import MODES
from nightcat.session.replay import recorder
from nightcat.session.replay.drivers import Live, Playback, no_people
from nightcat.session.replay.file import decode, encode
from nightcat.session.replay.recorder import Recorder
from nightcat.sim.core import Body, Command, Event, Setup, digest_of
from nightcat.sim.simulation import Simulation, Snapshot
from nightcat.sim.stored import Count, Stored, stored_fields
from nightcat_maze.level import FISH, SPIKES, Level
from nightcat_maze.space import cell_centre
from support.recorded_runs import RULES_ONLY, bot_replay

STORED = {
    "night-cat": "outcome player(x z) hearts shield_ticks fish(taken) cats(x z hunting)",
    "ghost-maze": "outcome player(x z) health dark reading "
    "blinky(x z away_ticks still_ticks in_wall) spikes(lead_ticks)",
    "maze-escape": "outcome players(x z status aim falls rescues effect_ticks) "
    "holes(x z present small rest_ticks frozen_ticks) items(kind x z taken taken_by)",
}
WORDS = {
    "night-cat": "picked_up hit gate_opened gate_shut won lost",
    "ghost-maze": "blackout light_returned arrived apparition relocated touched spikes_warned "
    "spikes_raised spikes_lowered spiked sign_read won lost",
    "maze-escape": "picked_up wore_off fell revived escaped exit_shut holes_woke froze thawed "
    "split removed won lost",
}


def outline(changes):
    return " ".join(
        f"{name}({outline(value.get('0', value))})" if isinstance(value, dict) else name
        for name, value in changes.items()
    )


@pytest.mark.parametrize("mode", STORED)
def test_the_stored_names_are_those_of_format_2(mode):
    """One may be added. To change or drop one needs a new format, and a migration."""
    assert outline(bot_replay(mode=mode, most_ticks=1).samples[0].changes) == STORED[mode]
    assert " ".join(MODES[mode].events) == WORDS[mode]


def test_so_are_the_stored_words_of_maze_escape():
    assert [" ".join(words) for words in (Kind, EFFECTS, Status, Aim)] == [
        "spinach carrot sword ice poop wine",
        "spinach carrot sword poop wine",
        "active fallen escaped",
        "exit item rescue arm wait",
    ]


def test_nothing_that_shows_a_game_reads_what_is_for_the_rules_alone():
    folder = Path(nightcat.games.__file__).parent
    files = [path for path in folder.rglob("*.py") if path.parent.name != "sim"]
    read = {name for path in files for name in re.findall(r"\.(\w+)", path.read_text("utf-8"))}
    assert "frozen_ticks" in read and not read & RULES_ONLY


def counting_game(class_name, attribute):
    """A game that counts its ticks in an attribute of that name."""

    def begin(self, setup):
        Snapshot.__init__(self, setup)
        self.players = [Body(*cell_centre(setup.level.start))]
        setattr(self, attribute, 0)

    def advance(self, commands, events):
        setattr(self, attribute, self.tick)
        events.append(Event("hit", 0.0, 0.0))

    declared = {attribute: Annotated[Count, Stored("count")]}
    snapshot = type(class_name, (Snapshot,), {"__annotations__": declared, "__init__": begin})
    rules = {"_advance": advance, "digest": lambda self: digest_of([self.tick])}
    game = type(f"{class_name}Game", (snapshot, Simulation), rules)
    return replace(MODES["night-cat"], snapshot=snapshot, new_game=game)


def test_renaming_a_class_or_an_attribute_changes_no_file():
    old, new = counting_game("Old", "count"), counting_game("New", "renamed")
    files = []
    for mode in (old, new):
        live = Live(mode, mode.new_game(Setup(Level(("S.G",)))), "idle", generated=False)
        for _ in range(5):
            live.step(no_people)
        files.append(encode(live.take_replay()))
    assert files[0] == files[1]
    playback = Playback(replace(decode(files[0], {"night-cat": new}), digest=""))
    assert playback.step(no_people) == [("hit", 0, 0, 0)] and playback.game.renamed == 1


@pytest.mark.parametrize("mode", STORED)
def test_passing_over_what_no_event_has_changed_loses_nothing(mode, monkeypatch):
    def thorough(kind):
        return {
            name: field._replace(stored=Stored(name)) for name, field in stored_fields(kind).items()
        }

    quick = encode(bot_replay("careful", mode=mode, most_ticks=900))
    monkeypatch.setattr(recorder, "stored_fields", thorough)
    assert encode(bot_replay("careful", mode=mode, most_ticks=900)) == quick


def calls_to_record(mode, marker, rows):
    """Of Python functions in the recorder, for a walk along the first of so many full rows."""
    level = Level(("S" + marker * 40 + "G", *["#" * 42] * 9, *[marker * 42] * rows), mode=mode)
    recording = Recorder(MODES[mode], MODES[mode].new_game(Setup(level)), generated=False)
    calls = []
    sys.setprofile(lambda frame, *_: calls.append(frame.f_code.co_filename == recorder.__file__))
    try:
        events = [event for _ in range(120) for event in recording.step([Command(1, 0)])]
    finally:
        sys.setprofile(None)
    assert events
    return sum(calls)


@pytest.mark.parametrize(("mode", "marker"), [("night-cat", FISH), ("ghost-maze", SPIKES)])
def test_recording_costs_no_more_with_thousands_of_fish_or_spikes(mode, marker):
    assert 0 < calls_to_record(mode, marker, 50) == calls_to_record(mode, marker, 1)
