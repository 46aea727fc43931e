"""Which layers of Nine Lives' three pieces are heard, and how loudly."""

from typing import NamedTuple

from nightcat.games.nine_lives.sim.cats import CatState, Phase
from nightcat.games.nine_lives.sim.snapshot import NineLivesSnapshot
from nightcat.scene.sound.mixer import Mixer
from nightcat.scene.sound.placing import nearness
from nightcat.scene.sound.soundtrack import EBB_SECONDS, HUSH_SECONDS, PARTING_SECONDS, Soundtrack
from nightcat.scene.sound.voice import Bus, Voice
from nightcat.sim.core import Outcome

WARY = (CatState.SUSPICIOUS, CatState.SEARCHING, CatState.AMBUSHING)
WARY_NEAR, WARY_FAR = 15.0, 36.0
"""A wary cat is heard in the music from the far distance, and in full at the near one."""
SHADED_TUNE, SHADED_BAND = 0.25, 0.65
"""What is left of each while the lantern is shaded. Warnings are never thinned."""
DAWN = {"dawn_tune": Bus.MUSIC, "dawn_birds": Bus.EFFECTS}
DAWN_SECONDS = 4.0


class Tiptoe(NamedTuple):
    """How loud each layer of the theme is. The files are `tiptoe_NAME`."""

    tune: float = 0.0
    steps: float = 0.0
    doubt: float = 0.0
    hunt: float = 0.0
    gate: float = 0.0


class Midnight(NamedTuple):
    """The same for the Night Cat's music, `midnight_NAME`."""

    slumber: float = 0.0
    prowl: float = 0.0
    fury: float = 0.0
    hunt: float = 0.0


def stems_for(game: NineLivesSnapshot) -> list[str]:
    if game.phase is None:
        return [f"tiptoe_{name}" for name in Tiptoe._fields]
    return [f"midnight_{name}" for name in Midnight._fields]


def arrangement(game: NineLivesSnapshot) -> Tiptoe | Midnight:
    player, phase = game.player, game.phase
    hunted = float(any(cat.state is CatState.HUNTING for cat in game.cats))
    gaps = [player.distance_to(cat.x, cat.z) for cat in game.cats if cat.state in WARY]
    doubt = nearness(min(gaps, default=WARY_FAR), WARY_NEAR, WARY_FAR)
    tune, band = (SHADED_TUNE, SHADED_BAND) if game.shaded else (1.0, 1.0)
    if phase is None:
        return Tiptoe(
            tune=tune * (1 - 0.5 * max(doubt, hunted)),
            steps=band,
            doubt=max(doubt, 0.5 * hunted),
            hunt=hunted,
            gate=band * game.gate_open,
        )
    return Midnight(
        # It is all that there is while the cat sleeps, so it is thinned only as the band is.
        slumber=band,
        prowl=max(band * (phase is not Phase.ASLEEP), hunted),
        fury=(0.5 + 0.5 * tune) * (phase is Phase.FURIOUS),
        hunt=max(hunted, 0.4 * doubt),
    )


class Dawn:
    """Takes over from the night's music and ambience, from its own first bar."""

    def __init__(self, mixer: Mixer, soundtrack: Soundtrack, game: NineLivesSnapshot) -> None:
        if game.phase is not None:
            mixer.load(DAWN)
        self._mixer = mixer
        self._soundtrack = soundtrack
        self._voices: list[Voice] = []

    @property
    def broken(self) -> bool:
        return bool(self._voices)

    def update(self, game: NineLivesSnapshot) -> None:
        if game.phase is not Phase.BEATEN or game.outcome is Outcome.LOST:
            self.end()
            return
        if not self._voices:
            # The birds' loop is the shorter, as they need not keep time.
            self._voices = self._mixer.stems(DAWN)
            self._soundtrack.ambience.fade_to(0.0, DAWN_SECONDS)
        tune, birds = self._voices
        hushed = self._soundtrack.hushed
        tune.fade_to(float(not hushed), HUSH_SECONDS if hushed else DAWN_SECONDS)
        birds.fade_to(1.0, DAWN_SECONDS)

    def end(self) -> None:
        if self._voices:
            self._mixer.let_go(self._voices, PARTING_SECONDS)
            self._soundtrack.ambience.fade_to(1.0, EBB_SECONDS)
            self._voices = []
