"""Short runs of any mode, recorded."""

import hashlib
import zlib
from dataclasses import replace
from enum import Enum

from nightcat.cli.options import choose
from nightcat.session.replay.drivers import Live, no_people
from nightcat.sim.core import STAND, Setup
from nightcat.sim.grid import Grid
from nightcat.sim.rules import Rules

SHORT_GRID = "###########\n#S......G.#\n###########\n#########C#\n###########"
"""A walk east, with whatever chases the player sealed in."""
DETOURS = {"maze-escape": ("wine_count", "poop_count", "carrot_count")}
RULES_ONLY = {
    *("pause_ticks", "wander_to", "wander_ticks", "at_exit", "uncuttable_ticks", "flung_to"),
    *("way", "stop", "lively_ticks", "rolls"),
}
"""What the bodies in a snapshot carry for the rules alone. No replay holds it."""


def short_level(mode, folder):
    rules = "[rules]\n" + "".join(f"{name} = 0\n" for name in DETOURS.get(mode, ()))
    path = folder / f"short-{mode}.toml"
    path.write_text(f'name = "Short"\nmode = "{mode}"\ngrid = """\n{SHORT_GRID}\n"""\n{rules}')
    return path


def bot_replay(bot="greedy", *, level=None, most_ticks=3600, **options):
    config = choose(level and str(level), **options)
    driver = Live(config.mode, config.mode.new_game(config.setup), bot, generated=config.random)
    while not driver.over and driver.game.tick < most_ticks:
        driver.step(no_people)
    return driver.take_replay()


def slowed(replay, ticks):
    """The same run, after standing still for this long."""
    driver = Live(replay.mode, replay.new_game(), None, generated=False)
    for commands in ([[STAND]] * ticks, replay.each_tick()):
        for step in commands:
            driver.step(lambda humans, step=step: step)
    return replace(driver.take_replay(), setup=replay.setup)


def packed(text, version):
    """A file with a right checksum, as a determined editor would make it."""
    body = zlib.compress(text)
    header = f"nightcat-replay {version} {len(body)} {hashlib.sha256(body).hexdigest()}\n"
    return header.encode() + body


def public_names(thing):
    return [n for n in dir(thing) if not n.startswith(("_", "previous_")) and n not in RULES_ONLY]


def shown(thing, names=None):
    """Every public attribute and property, flattened: all that a view could read."""
    if isinstance(thing, int | float | str | Enum | None):
        return {(): thing}
    if isinstance(thing, Setup | Rules | Grid) or callable(thing):
        return {}
    if isinstance(thing, list | tuple | dict):
        parts = thing if isinstance(thing, dict) else dict(enumerate(thing))
    else:
        parts = {name: getattr(thing, name) for name in names or public_names(thing)}
    return {
        (name, *path): value for name, part in parts.items() for path, value in shown(part).items()
    }
