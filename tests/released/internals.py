"""All that these tests know of the game's internal modules.

When those move or are renamed, change this file, and nothing else in this folder.
"""

from contextlib import contextmanager
from dataclasses import asdict

from nightcat.cli import cli as game_cli
from nightcat.cli.options import choose
from nightcat.desktop.disk_store import read_replay, user_profile
from nightcat.session.replay.drivers import Playback, no_people
from nightcat.session.saved.setups import describe_setup
from nightcat_pipeline.cli import cli as assets_cli

PROGRAMS = {"nightcat": game_cli, "nightcat-assets": assets_cli}
"""Each program's click group."""
SMALL_WINDOW = (320, 240)
FRAME_SECONDS = 0.1


def preferences(modes):
    """What a launch makes of the saved settings, in the words of settings.json."""
    profile = user_profile()
    saved = profile.preferences
    return {
        **asdict(saved.settings),
        "keys": saved.bindings.keys,
        "games": {mode: describe_setup(saved.restore(choose(mode=mode).setup)) for mode in modes},
        "complaints": profile.take_troubles(),
    }


def change_setting(name, value):
    user_profile().preferences.set(name, value)


def best_ticks(level, **flags):
    """The record, and its replay's length, that `nightcat play LEVEL FLAGS` would find."""
    records, setup = user_profile().records, choose(level, **flags).setup
    return records.best(setup).ticks, records.best_replay(setup).ticks


def add_record(replay_file):
    user_profile().records.keep(read_replay(replay_file), None)


def each_tick(replay_file):
    """Plays it back, and gives each tick's events and a function that describes its scene."""
    playback = Playback(read_replay(replay_file))
    while not playback.over:
        events = [[str(e.kind), e.index, e.x, e.z] for e in playback.step(no_people)]
        yield events, lambda: _scene(playback)


def _scene(playback):
    game, mode = playback.game, playback.setup.level.mode
    if mode == "night-cat":
        chasers, facts = game.cats, [game.hearts, game.taken]
    elif mode == "ghost-maze":
        chasers, facts = [game.blinky] if game.blinky.present else [], [game.health, game.dark]
    else:
        chasers = [hole for hole in game.holes if hole.present]
        facts = [sum(item.taken for item in game.items), *(str(p.status) for p in game.players)]
    return {
        "by_samples": not playback.exact,
        "players": [axis for body in game.players for axis in (body.x, body.z)],
        "chasers": [axis for body in chasers for axis in (body.x, body.z)],
        "facts": [game.outcome and str(game.outcome), *facts],
    }


@contextmanager
def _on_screen(config, assets=None):
    from nightcat.desktop.offscreen import (
        BotRun,  # Here, so that most of the tests load no Panda3D.
    )

    with BotRun(config, bot=None, size=SMALL_WINDOW, quality="low", assets=assets) as run:
        yield run


def watch(replay_file):
    """Shows it with view, sound and interface. Gives the last tick shown, and a picture midway."""
    from nightcat.session.run_config import of_replay

    replay = read_replay(replay_file)
    with _on_screen(of_replay(replay, replay_file)) as run:
        run.app.watch(replay)
        playback, picture = run.app.run.driver, None
        while not playback.over:
            run.app.update(FRAME_SECONDS)
            if picture is None and playback.game.tick > replay.ticks / 2:
                picture = run.capture(interface=False)
        return playback.game.tick, picture


def sound_played(name, assets):
    """The content of the file that the game plays for this sound, given `--assets`."""
    from panda3d.core import VirtualFileSystem

    with _on_screen(choose("night-cat"), assets) as run:
        voice = run.app.host.mixer.play(name)
        return VirtualFileSystem.get_global_ptr().read_file(voice.cue.sample.key, False)
