"""A replay as JSON fields, and the checks on fields that came from a file."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise
from types import GenericAlias
from typing import Annotated, Any

from msgspec import Meta, ValidationError, convert

from nightcat.session.replay import format_1
from nightcat.session.replay.model import MOST_TICKS, Changes, Replay, Sample, numbers_in_command
from nightcat.session.saved.setups import describe_setup, restored_setup
from nightcat.sim.core import COMMAND_STEPS, Outcome, Setup
from nightcat.sim.mode import Mode
from nightcat.sim.stored import LARGEST, Coordinate
from nightcat_maze.files import parse_level
from nightcat_maze.problems import LevelError
from nightcat_maze.writer import to_toml

FORMAT_WITH_BUTTONS = 3
_ONE_A_TICK = Meta(max_length=MOST_TICKS + 1)
"""Checking a list copies it, so one that is too long is refused first."""
_MOST_EVENTS = 10_000
_TYPES: dict[str, Any] = {
    "version": str,
    "level": str,
    "generated": bool,
    "seed": int,
    "setup": dict,
    "rules": dict[str, Annotated[int, Meta(gt=-LARGEST, lt=LARGEST)] | Coordinate],
    "ticks": Annotated[int, Meta(ge=0, le=MOST_TICKS)],
    "outcome": Outcome | None,
    "digest": str,
    "commands": Annotated[list[Any], _ONE_A_TICK],
    "trail": Annotated[list[tuple[Coordinate, Coordinate]], Meta(min_length=1), _ONE_A_TICK],
    "samples": Annotated[list[Any], Meta(min_length=1), _ONE_A_TICK],
}
_LINEAGES = dict[str, Annotated[tuple[str, ...], Meta(min_length=1)]]
"""The one optional field. With it, a theme that the viewer lacks is drawn as an ancestor."""
_DURATION = Annotated[int, Meta(gt=0)]
_AXIS = Annotated[int, Meta(ge=-COMMAND_STEPS, le=COMMAND_STEPS)]
_BUTTONS = Annotated[int, Meta(ge=0, le=0xFF)]
_EVENTS = Annotated[list[tuple[Any, Any, Any, Any]], Meta(max_length=_MOST_EVENTS)]
_SAMPLE = tuple[int, Changes, _EVENTS]


def as_fields(replay: Replay) -> dict[str, Any]:
    setup = replay.setup
    # Without the picker's keys, a replay of a shipped level opens in every release.
    level = replace(setup.level, idea="", order=None)
    parts = {"level": to_toml(level), "seed": setup.seed, "setup": describe_setup(setup)}
    fields = {name: parts[name] if name in parts else getattr(replay, name) for name in _TYPES}
    return fields | ({"lineages": dict(level.lineages)} if level.lineages else {})


def from_fields(fields: Any, modes: Mapping[str, Mode], file_format: int) -> Replay:
    """Uses `fields` up. Raises ValueError, with half a sentence."""
    _need(isinstance(fields, dict), "contents")
    lineages = _checked(fields.pop("lineages", {}), _LINEAGES, "lineages")
    fields = {name: _checked(fields.pop(name, ...), kind, name) for name, kind in _TYPES.items()}
    setup, ticks, commands = _setup(fields, modes, lineages), fields["ticks"], fields["commands"]
    mode, samples = modes[setup.level.mode], fields["samples"]
    _need((file_format >= FORMAT_WITH_BUTTONS) == bool(mode.buttons), "commands")
    command = [_AXIS, _AXIS, _BUTTONS][: numbers_in_command(mode)]
    row = GenericAlias(tuple, (_DURATION, *command * (setup.players - setup.ai)))
    _checked(commands, GenericAlias(list, row), "commands")
    _need(sum(row[0] for row in commands) == ticks, "commands")
    for place, sample in enumerate(samples):  # One at a time, so that they are never held twice.
        samples[place] = Sample(*_checked(sample, _SAMPLE, "samples"))
    times = [sample.tick for sample in samples]
    _need((times[0], times[-1]) == (0, ticks) and all(a < b for a, b in pairwise(times)), "samples")
    if file_format == 1:
        _need(all(type(c) is dict for each in samples for c in each.changes.values()), "samples")
        format_1.migrate(samples, mode.format_1_names)
    del fields["level"], fields["seed"], fields["setup"]
    return Replay(mode=mode, setup=setup, **fields)


def _setup(
    fields: dict[str, Any], modes: Mapping[str, Mode], lineages: Mapping[str, tuple[str, ...]]
) -> Setup:
    try:
        level = parse_level(fields["level"], lineages=lineages)
    except LevelError as error:
        raise ValueError("its level is not valid") from error
    _need(level.mode in modes, "level")
    refused = modes[level.mode].rules.mistakes(level.rules)
    level = replace(level, rules={k: v for k, v in level.rules.items() if k not in refused})
    return restored_setup(modes[level.mode], Setup(level, fields["seed"]), fields["setup"])


def _need(sound: bool, name: str) -> None:
    if not sound:
        raise ValueError(f'its "{name}" cannot be right')


def _checked(value: Any, kind: Any, name: str) -> Any:
    try:
        return convert(value, kind)
    except (ValidationError, ValueError) as error:
        raise ValueError(f'its "{name}" cannot be right') from error
