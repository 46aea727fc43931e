"""What a sound job is told."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Sound:
    """Built into `sounds/NAME.flac`."""

    name: str
    family: str
    """The module of `nightcat_pipeline.sounds.recipes` that holds its recipe."""
    rate: int
    """Samples a second. OpenAL resamples crudely, so keep its bright parts under a third of it."""
    reverb: float = 0.0
    """How loud its reverberation is, against the dry sound."""
    loop: bool = False
    sections: tuple[str, ...] = ("music",)
    """What the recipe reads of the style."""
    variant: int | None = None
    room: str = "reverb"
    """The section of the style that describes where it is heard."""
    peaks: str = "sound_peaks"
    """The section that says how loud it is. Each game has its own, and so rebuilds alone."""

    @property
    def module(self) -> str:
        return f"nightcat_pipeline.sounds.recipes.{self.family}"

    @property
    def recipe(self) -> str:
        """The name of its function, and its key among the style's peaks."""
        return self.name if self.variant is None else self.name.rpartition("_")[0]
