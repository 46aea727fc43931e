"""In every game: fades between screens, walls that muffle, and each theme's ambience."""

from dataclasses import replace
from itertools import combinations, permutations

import numpy as np
import pytest
import soundfile
from msgspec import structs

from nightcat.app.app import App
from nightcat.games.ghost_maze.audio import GhostMazeAudio
from nightcat.games.maze_escape.audio import MazeEscapeAudio
from nightcat.games.night_cat.audio import NightCatAudio
from nightcat.games.registry import MODES
from nightcat.scene.sound.ambience import ambience_of
from nightcat.scene.sound.backend import Sample
from nightcat.scene.sound.placing import heard_by
from nightcat.session.assets import Assets
from nightcat.session.run_config import RunConfig
from nightcat.sim.core import Body, Setup
from nightcat_maze.theme_folders import shipped_themes
from support.crypt_games import summon
from support.recording import RecordingSound, recording_backend
from support.sound_cues import begin, wait
from support.sound_scenes import divided

FRAME = 0.05
MUSIC = {"night-cat": "music_lullaby", "ghost-maze": "dirge_tune", "maze-escape": "tarantella_tune"}


class Ears(RecordingSound):
    """Names each sound by its place in the build, and allows no loop to be cut dead."""

    def load(self, path):
        theme = path.parts[-3] + "/" if path.parts[-4] == "themes" else ""
        return Sample(theme + path.stem)

    def stop(self, cue):
        assert not (cue.loop and cue.gain), f"{cue.sample.key} was cut dead"
        super().stop(cue)

    def gain(self, name):
        return sum(cue.gain for cue in self.playing if cue.sample.key == name)


def config(game, theme=None, seed=1):
    level = replace(MODES[game].random_level(seed, (11, 9)), theme=theme)
    return RunConfig(MODES[game], Setup(level))


def launch(game, theme=None):
    backend = replace(recording_backend(), sound=Ears())
    app = App(backend, config(game, theme), Assets.find(), "low")
    listen(app, 3)
    return app, backend.sound


def listen(app, seconds, *names):
    """The gain of each named sound, before every frame."""
    gains = []
    for _ in range(round(seconds / FRAME)):
        gains.append([app.backend.sound.gain(name) for name in names])
        app.run.audio.update(FRAME, playing=app.phase == "playing")
    return np.transpose(gains)


def assert_crossfade(leaving, coming):
    assert leaving[0] > 0 == leaving[-1]
    assert coming[0] == 0 < coming[-1]
    assert np.abs(np.diff([leaving, coming])).max() < 0.1 * leaving[0]


@pytest.mark.parametrize(("first", "second"), list(permutations(MUSIC, 2)))
def test_one_games_music_fades_into_the_next(first, second):
    app, ears = launch(first)
    app.choose(lambda _: config(second))
    assert_crossfade(*listen(app, 3, MUSIC[first], MUSIC[second]))
    assert len(ears.playing) == len(launch(second)[1].playing)


@pytest.mark.parametrize("game", MUSIC)
def test_no_screen_or_level_restarts_the_music_or_the_ambience(game):
    app, ears = launch(game)
    other = next(each for each in MUSIC if each != game)
    for change in (app.restart, app.pause, app.resume, app.retry, app.show_title):
        change()
        listen(app, 0.5)
    for visit in (config(game, seed=2), config(other), config(game)):
        app.choose(lambda _, visit=visit: visit)
        listen(app, 0.3)
    assert ears.started.count(MUSIC[game]) == 1
    assert ears.started.count("crypt" if game == "ghost-maze" else "night") == 1


def test_the_stems_of_a_game_that_is_left_stop_together():
    app, ears = launch("night-cat")
    app.choose(lambda _: config("ghost-maze"))
    counts = set()
    for _ in range(40):
        listen(app, FRAME)
        counts.add(sum(cue.sample.key.startswith("music_") for cue in ears.playing))
    assert counts == {4, 0}


@pytest.mark.parametrize("game", MUSIC)
@pytest.mark.parametrize(
    ("theme", "sound"),
    [("crypt", "crypt"), *((name, f"{name}/night") for name in ("garden", "ossuary", "frost"))],
)
def test_a_shipped_theme_fades_in_its_own_ambience(game, theme, sound):
    app, _ = launch(game, "graveyard")
    app.choose(lambda _: config(game, theme))
    assert_crossfade(*listen(app, 3, "night", sound))


def test_the_shipped_themes_sound_different_and_about_as_loud():
    spectra = []
    for name in shipped_themes():
        assets = Assets.find().in_theme([name])
        samples, rate = soundfile.read(assets.sound(ambience_of(assets.theme, "night")))
        power = np.abs(np.fft.rfft(samples.mean(axis=1))) ** 2 / len(samples) ** 2
        hertz, edges = np.fft.rfftfreq(len(samples), 1 / rate), 100 * 2 ** np.arange(0, 6.1, 0.5)
        spectra.append(np.sqrt(np.histogram(hertz, edges, weights=power)[0]))
    assert np.ptp(20 * np.log10(np.linalg.norm(spectra, axis=1))) < 6
    assert max(np.corrcoef(*pair)[0, 1] for pair in combinations(spectra, 2)) < 0.8


@pytest.mark.parametrize(
    ("parent", "tables", "heard"),
    [
        ("crypt", ["ambience"], ["night", "night"]),
        ("graveyard", ["crypt_ambience"], ["crypt", "crypt"]),
        ("graveyard", ["ambience", "crypt_ambience"], ["night", "crypt"]),
    ],
)
def test_a_theme_is_heard_with_the_table_that_it_changes(parent, tables, heard):
    style = {table: {"drips": 2} for table in tables}
    theme = structs.replace(Assets.find().in_theme([parent]).theme, style=style)
    assert [ambience_of(theme, preferred) for preferred in ("night", "crypt")] == heard


def south_of(body):
    return body.x, body.z + 6


@pytest.mark.parametrize("wall", [0, 1])
def test_a_wall_muffles_a_cat_and_the_gate(wall):
    game = divided("night-cat", "C", wall)
    cues, audio = begin(NightCatAudio, game)
    game.cats[0].x, game.cats[0].z = game.gate = south_of(game.player)
    wait(audio, 1)
    (step,) = cues.log
    assert [step.muffle, *(cues.muffle(name) for name in ("cat_growl", "gate_hum"))] == [wall] * 3


@pytest.mark.parametrize("wall", [0, 1])
def test_a_wall_muffles_blinky(wall):
    cues, audio = begin(GhostMazeAudio, game := divided("ghost-maze", "", wall))
    summon(game, 0, 6)
    wait(audio, 1)
    assert cues.muffle("blinky_whisper") == wall


@pytest.mark.parametrize("wall", [0, 1])
def test_a_wall_muffles_a_hole_and_the_portal(wall):
    cues, audio = begin(MazeEscapeAudio, game := divided("maze-escape", "C", wall))
    game.holes[0].x, game.holes[0].z = game.exit = south_of(game.players[0])
    wait(audio, 1)
    assert cues.muffle("hole_swirl") == cues.muffle("portal_hum") == wall


def test_a_sound_clears_gradually_as_it_comes_round_a_corner():
    level = divided("night-cat", "C", wall=True).setup.level
    muffles = [
        heard_by(Body(22.5, 4.5), (x, 10.5), level, 20).muffle for x in np.arange(12, 23, 0.2)
    ]
    assert (muffles[0], muffles[-1]) == (1, 0)
    assert len(set(muffles)) > 3
