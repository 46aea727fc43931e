"""A replay as JSON fields, and the checks on fields that came from a file."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise
from typing import Any

from nightcat.session.replay.model import MOST_TICKS, Replay, Sample
from nightcat.session.saved.document import Fields
from nightcat.session.saved.setups import describe_setup, restored_setup
from nightcat.sim.core import COMMAND_STEPS, Outcome, Setup
from nightcat.sim.mode import Mode
from nightcat_maze.files import parse_level
from nightcat_maze.problems import LevelError
from nightcat_maze.writer import to_toml

_TYPES: dict[str, type | tuple[type, ...]] = {
    "version": str,
    "level": str,
    "generated": bool,
    "seed": int,
    "setup": dict,
    "rules": dict,
    "ticks": int,
    "outcome": (str, type(None)),
    "digest": str,
    "commands": list,
    "trail": list,
    "samples": list,
}
_FARTHEST = 1e6


def as_fields(replay: Replay) -> Fields:
    setup = replay.setup
    parts = {"level": to_toml(setup.level), "seed": setup.seed, "setup": describe_setup(setup)}
    return {name: parts[name] if name in parts else getattr(replay, name) for name in _TYPES}


def from_fields(fields: Any, modes: Mapping[str, Mode]) -> Replay:
    """Raises ValueError, with half a sentence."""
    _need(isinstance(fields, dict), "contents")
    for name, kind in _TYPES.items():
        _need(name in fields and isinstance(fields[name], kind), name)
    setup, ticks = _setup(fields, modes), fields["ticks"]
    _need(0 <= ticks <= MOST_TICKS, "ticks")
    _need(fields["outcome"] in (None, *Outcome), "outcome")
    _need(all(map(_is_number, fields["rules"].values())), "rules")
    commands, trail, samples = fields["commands"], fields["trail"], fields["samples"]
    _need(all(_is_command(row, setup.players - setup.ai) for row in commands), "commands")
    _need(sum(row[0] for row in commands) == ticks, "commands")
    _need(bool(trail) and all(_is_list(p, 2) and all(map(_is_number, p)) for p in trail), "trail")
    _need(bool(samples) and all(map(_is_sample, samples)), "samples")
    times = [sample[0] for sample in samples]
    _need((times[0], times[-1]) == (0, ticks) and all(a < b for a, b in pairwise(times)), "samples")
    return Replay(
        mode=modes[setup.level.mode],
        setup=setup,
        rules=fields["rules"],
        generated=fields["generated"],
        version=fields["version"],
        ticks=ticks,
        outcome=None if fields["outcome"] is None else Outcome(fields["outcome"]),
        digest=fields["digest"],
        commands=commands,
        trail=[(x, z) for x, z in trail],
        samples=[Sample(*sample) for sample in samples],
    )


def _setup(fields: Fields, modes: Mapping[str, Mode]) -> Setup:
    try:
        level = parse_level(fields["level"])
    except LevelError as error:
        raise ValueError("its level is not valid") from error
    _need(level.mode in modes, "level")
    refused = modes[level.mode].rules.mistakes(level.rules)
    level = replace(level, rules={k: v for k, v in level.rules.items() if k not in refused})
    return restored_setup(modes[level.mode], Setup(level, fields["seed"]), fields["setup"])


def _need(sound: bool, name: str) -> None:
    if not sound:
        raise ValueError(f'its "{name}" cannot be right')


def _is_list(value: Any, length: int) -> bool:
    return isinstance(value, list) and len(value) == length


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float) and abs(value) < _FARTHEST


def _is_command(row: Any, humans: int) -> bool:
    if not (_is_list(row, 1 + 2 * humans) and all(type(number) is int for number in row)):
        return False
    return row[0] > 0 and all(abs(axis) <= COMMAND_STEPS for axis in row[1:])


def _is_sample(sample: Any) -> bool:
    if not (_is_list(sample, 3) and list(map(type, sample)) == [int, dict, list]):
        return False
    _, changes, events = sample
    return all(type(c) is dict for c in changes.values()) and all(_is_list(e, 4) for e in events)
