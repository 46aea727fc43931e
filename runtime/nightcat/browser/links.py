"""A maze and its setup as the query of a link, such as `level=cloister&difficulty=hard`."""

import re
from dataclasses import replace
from difflib import get_close_matches
from urllib.parse import parse_qsl, urlencode

from nightcat.games.registry import MODES, default_level, open_level
from nightcat.session.library import Library, shipped_names
from nightcat.session.run_config import RunConfig, fresh_seed
from nightcat.session.saved.profile import Profile
from nightcat.session.saved.setups import describe_setup, restored_setup
from nightcat.sim.core import Setup
from nightcat.sim.mode import Mode, Size
from nightcat_maze.errors import UserError
from nightcat_maze.files import shipped_levels
from nightcat_maze.limits import SEEDS
from nightcat_maze.modes import DEFAULT_MODE
from nightcat_maze.problems import quoted, suggestion

KEYS = ("game", "level", "seed", "size", "difficulty", "players", "ai", "options")
_MISSPELT_FROM = 0.75
"""A key that is less like ours was added by whatever passed the link on."""


def config_of(query: str, profile: Profile) -> RunConfig:
    """What is left out is as that game last had it. Raises UserError."""
    fields = _fields(query)
    game, name = fields.get("game"), fields.get("level")
    if game and game not in MODES:
        raise UserError(f"There is no game {quoted(game)}. {suggestion(game, MODES)}")
    if name and name not in shipped_levels():
        raise UserError(f"There is no level {quoted(name)}. {suggestion(name, shipped_levels())}")
    if name and "size" in fields:
        raise UserError("It has a level and a size, and only a random maze takes a size.")
    if not (name or "seed" in fields or "size" in fields):
        campaign = MODES[game or DEFAULT_MODE].campaign
        name = profile.progress.next_up(campaign) if campaign else None
        name = name or default_level(game or DEFAULT_MODE)
    file = open_level(name) if name else None
    mode = MODES[file.level.mode if file else game or DEFAULT_MODE]
    if game and mode is not MODES[game]:
        raise UserError(f"That level is for {mode.title}, not {MODES[game].title}.")
    seed = _number(fields, "seed") if "seed" in fields else fresh_seed()
    size = _size(fields["size"]) if "size" in fields else None
    level = file.level if file else mode.random_level(seed, size)
    mode.require_showable(level)
    setup = _with_fields(mode, profile.preferences.restore(Setup(level, seed)), fields)
    return RunConfig(mode, setup, "seed" in fields, file.path if file else None, size)


def query_of(config: RunConfig, library: Library) -> str | None:
    """None for a level of the player's own, which only its file can give."""
    setup, game = config.setup, config.setup.level.mode
    fields: dict[str, object] = {"game": game, "seed": setup.seed}
    if config.size:
        fields["size"] = "{}x{}".format(*config.size)
    if not config.random:
        if not (name := library.name_among(shipped_names(game), setup.level)):
            return None
        fields = {"level": name} | ({"seed": setup.seed} if config.seed_given else {})
    usual = describe_setup(Setup(setup.level))
    for key, value in describe_setup(setup).items():
        if value != usual[key]:
            fields[key] = ",".join(value) if isinstance(value, list) else value
    return urlencode(fields)


def _fields(query: str) -> dict[str, str]:
    fields = {key.strip().lower(): value.strip().lower() for key, value in parse_qsl(query)}
    for key in sorted(fields.keys() - set(KEYS)):
        if close := get_close_matches(key, KEYS, 1, _MISSPELT_FROM):
            raise UserError(f"It has {quoted(key)}, where {quoted(close[0])} may be meant.")
    return fields


def _number(fields: dict[str, str], key: str) -> int:
    text = fields[key]
    if not re.fullmatch("[0-9]{1,20}", text) or int(text) not in SEEDS:
        limit = f" up to {SEEDS[-1]}" if key == "seed" else ""
        raise UserError(f"Its {key}, {quoted(text)}, should be a whole number{limit}.")
    return int(text)


def _size(text: str) -> Size:
    if not (match := re.fullmatch("([0-9]{1,9})[x×]([0-9]{1,9})", text)):
        raise UserError(f"Its size, {quoted(text)}, should be a width and height, such as 21x15.")
    return int(match[1]), int(match[2])


def _with_fields(mode: Mode, setup: Setup, fields: dict[str, str]) -> Setup:
    given: dict[str, object] = {k: _number(fields, k) for k in ("players", "ai") if k in fields}
    if "players" in given:
        setup = replace(setup, ai=0)  # The number that was remembered may be too many.
    if "difficulty" in fields:
        given["difficulty"] = fields["difficulty"]
    if "options" in fields:
        given["options"] = options = fields["options"].split(",")
        if unknown := sorted(set(options).difference(mode.options)):
            raise UserError(f"{mode.title} has no option {quoted(unknown[0])}.")
    try:
        return restored_setup(mode, setup, given)
    except ValueError as error:
        raise UserError(f"Its {error}.") from error
