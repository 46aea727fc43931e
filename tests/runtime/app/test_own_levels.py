"""The user's levels and packs, in the whole program."""

from nightcat.cli.options import choose
from nightcat.games.registry import library
from nightcat.session.replay.file import decode, encode
from support.packs import TEXT, write_pack


def candle(app):
    return list(app.host.context.assets.style("light")["candle"])


def test_playing_a_pack_offers_all_of_its_levels(player, tmp_path, home):
    write_pack(home / "levels/installed.nightcat", {"other": TEXT.replace("Frost", "Other")})
    pack = write_pack(tmp_path / "w.nightcat", {"a": TEXT, "b": TEXT.replace("Frost", "Thaw")})
    app = player.launch(config=choose(str(pack)))
    assert "Other" not in [entry.level.name for entry in app.library.entries()]
    for text in ("Levels", "More", "Thaw"):
        player.click(text)
    assert (app.config.setup.level.name, candle(app)) == ("Thaw", [0, 0, 1])


def test_the_same_level_in_another_pack_is_drawn_in_that_packs_art(player, tmp_path):
    blue = write_pack(tmp_path / "blue.nightcat")
    red = write_pack(tmp_path / "red.nightcat", candle=(1.0, 0.0, 0.0))
    app = player.launch(config=choose(str(blue)))
    app.open_level(str(red))
    assert candle(app) == [1, 0, 0]


def test_a_replay_has_its_packs_art_if_that_is_installed(player, tmp_path):
    pack = write_pack(tmp_path / "levels/w.nightcat")
    app = player.launch(config=choose(str(pack)))
    app.restart()
    player.play_out()
    replay = decode(encode(app.session.scores.last), app.games)
    app = player.launch(config=choose(str(pack)))
    app.watch_best()
    assert app.watching and candle(app) == [0, 0, 1]

    app.watch(library().with_art(replay))
    assert app.host.context.assets.theme.name == "graveyard"
    assert library(pack.parent).with_art(replay).setup.level.pack == pack
    write_pack(pack, {"frost": TEXT.replace("Frost", "Retitled")})
    assert library(pack.parent).with_art(replay).setup.level.pack == pack
    write_pack(pack, {"frost": TEXT.replace("S.F", "SF.")})
    assert library(pack.parent).with_art(replay).setup.level.pack is None


def test_maze_escape_has_a_picker_once_it_has_a_level(player, tmp_path):
    app = player.launch(config=choose("maze-escape"))
    assert "Levels" not in player.texts()
    (tmp_path / "duel.toml").write_text('mode = "maze-escape"\nname = "Duel"\ngrid = "S....G"')
    app.library = library(tmp_path)
    app.show_title()
    player.click("Levels")
    player.click("Duel")
    assert app.config.setup.level.name == "Duel"
    player.click("New maze")
    assert app.config.random
