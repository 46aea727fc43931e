"""Short runs of any mode, recorded."""

from dataclasses import replace

from nightcat.cli.options import choose
from nightcat.session.replay.drivers import Live, no_people
from nightcat.sim.core import STAND

SHORT_GRID = "###########\n#S......G.#\n###########\n#########C#\n###########"
"""A walk east, with whatever chases the player sealed in."""
DETOURS = {"maze-escape": ("wine_count", "poop_count", "carrot_count")}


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
