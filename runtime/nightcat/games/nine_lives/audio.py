"""What Nine Lives sounds like: it plays the night's noises and paws, and conducts its music."""

from collections.abc import Sequence
from itertools import cycle

from nightcat.games.nine_lives.music import Dawn, arrangement, stems_for
from nightcat.games.nine_lives.noises import (
    LOOPS,
    ONE_SHOTS,
    Noise,
    Noises,
    carry_of,
    is_huge,
    pitch_of,
)
from nightcat.games.nine_lives.sim.cats import CatState
from nightcat.games.nine_lives.sim.snapshot import NineLivesSnapshot
from nightcat.scene.metronome import REVIEW_SECONDS, Metronome
from nightcat.scene.sound.crowd import CAT_STEPS, CHORUS_FADE, STEP_REACH, Chorus, Footfalls
from nightcat.scene.sound.mixer import Mixer
from nightcat.scene.sound.placing import FALLOFF, Heard, heard_by
from nightcat.scene.sound.quest import QuestSounds
from nightcat.scene.sound.soundtrack import Soundtrack
from nightcat.sim.core import Event, Point
from nightcat_maze.stealth import CatKind

HEAVY_STEPS = ("night_cat_step_1", "night_cat_step_2")
RUNNING = (CatState.HUNTING, CatState.AMBUSHING, CatState.PLAYING)
MOST_TREADING = 3
VOICES_PER_LOOP = 2
EVENLY = 1.0
"""How all but paws fall off, so that a cat at the far end of its sight is still plain."""
PULSE_SECONDS, PULSE_VOLUME = 0.9, 0.5
"""The heartbeat on the last heart. It is soft, as the player is listening for cats."""


class NineLivesAudio:
    def __init__(self, mixer: Mixer, game: NineLivesSnapshot) -> None:
        # The ending's panel plays `star`.
        mixer.load([*ONE_SHOTS, *LOOPS, *CAT_STEPS, *HEAVY_STEPS, "pulse", "star"])
        self._mixer = mixer
        self._styles = {kind: mixer.assets.style(kind.replace("-", "_")) for kind in CatKind}
        self._soundtrack = soundtrack = Soundtrack(mixer, "start", stems_for(game))
        self._quest = QuestSounds(mixer, soundtrack)
        self._dawn = Dawn(mixer, soundtrack, game)
        self._choruses = {
            sound: Chorus([soundtrack.loop(sound, placed=True) for _ in range(VOICES_PER_LOOP)])
            for sound in LOOPS
        }
        self._paws, self._heavy_paws = cycle(CAT_STEPS), cycle(HEAVY_STEPS)
        self._pulse = Metronome()
        self.restart(game)

    def restart(self, game: NineLivesSnapshot) -> None:
        self._game = game
        self._noises = Noises(game)
        self._footfalls = Footfalls(game.cats)
        self._reviews = Metronome()
        self._soundtrack.restart()

    def react(self, events: Sequence[Event]) -> None:
        for kind in dict.fromkeys(event.kind for event in events):
            self._quest.react(kind, self._game)
        for noise in self._noises.of(events):
            self._play(noise)

    def update(self, dt: float, *, playing: bool) -> None:
        """`playing` is False on the title screen, while paused and after the ending."""
        game = self._game
        passings = self._noises.of_passing()
        fallen = self._footfalls.fallen(self._stride_of)
        if playing:
            for noise in passings:
                self._play(noise)
            self._tread(fallen)
            if game.hearts == 1 < game.rules.hearts and self._pulse.beats(dt, PULSE_SECONDS):
                self._mixer.play("pulse", PULSE_VOLUME)
        if self._reviews.beats(dt, REVIEW_SECONDS):
            self._listen(playing=playing)
        self._dawn.update(game)
        self._soundtrack.update(dt, self._arrangement, playing=playing, resting=self._dawn.broken)

    def destroy(self) -> None:
        self._dawn.end()
        self._soundtrack.destroy()

    def _listen(self, *, playing: bool) -> None:
        lasting = self._noises.lasting() if playing else {}
        for sound, chorus in self._choruses.items():
            sources = lasting.get(sound, {})
            for index, voice in chorus.cast(list(sources)):
                noise = sources[index]
                voice.cue.rate = noise.pitch
                voice.follow(self._heard(noise.place, noise.reach), CHORUS_FADE)
        self._quest.update(self._game, playing=playing)
        self._arrangement = arrangement(self._game)

    def _play(self, noise: Noise) -> None:
        self._mixer.play(noise.sound, *self._heard(noise.place, noise.reach), rate=noise.pitch)

    def _tread(self, fallen: Sequence[int]) -> None:
        if not fallen:
            return
        player, cats = self._game.player, self._game.cats
        # The Night Cat is never crowded out.
        nearest = sorted(cats, key=lambda c: (not is_huge(c), player.distance_to(c.x, c.z)))
        for cat in (cats[index] for index in fallen if cats[index] in nearest[:MOST_TREADING]):
            step = self._heard((cat.x, cat.z), STEP_REACH * carry_of(cat), FALLOFF)
            if step.volume and is_huge(cat):
                self._mixer.play(next(self._heavy_paws), *step)
            elif step.volume:
                self._mixer.play(next(self._paws), *step, rate=pitch_of(cat))

    def _stride_of(self, index: int) -> float:
        cat = self._game.cats[index]
        return float(self._styles[cat.kind]["run_stride" if cat.state in RUNNING else "stride"])

    def _heard(self, place: Point | None, reach: float, falloff: float = EVENLY) -> Heard:
        if place is None:
            return Heard(1.0, 0.0)
        return heard_by(self._game.player, place, self._game.setup.level, reach, falloff)
