"""A job is a pure function: a small description in, files out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Generic, TypeVar

from nightcat_blend.style.section import Style

if TYPE_CHECKING:
    from _typeshed import DataclassInstance
    from msgspec import Struct

SpecT = TypeVar("SpecT", covariant=True)


@dataclass(frozen=True)
class Input:
    """A file that another job makes."""

    path: str
    """What the job knows it by, such as `models/kit.glb`. That is its place in the build too."""
    shape_only: bool = False
    """The job reads only this GLB's geometry, so a change of colour does not concern it."""
    replacement: str | None = None
    """The place of a theme's own, which the job is given in its stead."""

    @property
    def place(self) -> str:
        return self.replacement or self.path


@dataclass(frozen=True)
class Job:
    name: str
    """For people, such as `model:cat`. Not part of the cache key."""
    module: str
    """Offers `run(work: Work[Spec]) -> None`. The worker decodes `spec` as that `Spec`."""
    outputs: Mapping[str, str]
    """Each file that it writes into `work.out`, and that file's place in the build."""
    spec: "Struct | DataclassInstance"
    sections: tuple[str, ...] = ()
    """The style sections that it reads. It is handed no others."""
    style: Style | None = None
    """Its theme's, which it takes those from in place of the build's."""
    inputs: tuple[Input, ...] = ()
    loads: tuple[str, ...] = ()
    """Modules that it imports by name, where reading `module`'s imports cannot find them."""
    override: Path | None = None
    """An artist's file. Its content, and that of the files it links, is part of the key."""
    needs_blender: bool = True
    uses_device: bool = False
    """It runs on `--device`. Only a bake does, so choosing a GPU makes no model stale."""


@dataclass(frozen=True)
class Work(Generic[SpecT]):
    """All that a running job may look at."""

    spec: SpecT
    style: Style
    out: Path
    inputs: Mapping[str, Path] = field(default_factory=dict)
    """Where to read each `Input.path`."""
    override: Path | None = None
    device: str = "cpu"
    """`cpu`, or a Cycles backend that the worker has already switched on."""
    notes: list[str] = field(default_factory=list)
    """The job appends what the artist should be told."""
    linked: list[Path] = field(default_factory=list)
    """The job appends each other file that `override` made it read, such as a texture."""
