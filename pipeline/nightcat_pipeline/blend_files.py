"""Plans the .blend files that `nightcat-assets open` writes, and starts Blender on one."""

import os
import shutil
import subprocess
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from msgspec import structs

from nightcat_blend.job import Input, Job
from nightcat_blend.overrides.blend_specs import CopySpec, LevelBlendSpec, Placed, PlacedLamp
from nightcat_blend.specs import GeneratorSpec, ModelBlendSpec
from nightcat_blend.style.schema import key_of
from nightcat_blend.style.section import Colour, Style
from nightcat_maze import stealth
from nightcat_maze.catalogue import MODELS, Model
from nightcat_maze.level import CHASER, FISH, GATE, LANDMARK, SIGN, SPIKES, START, Level
from nightcat_maze.modes import roles_of
from nightcat_maze.scenery.dressing import Prop, lamp_in, props
from nightcat_maze.scenery.lighting import lighting_of
from nightcat_maze.scenery.terrain import cells_of, chunks
from nightcat_maze.scenery.themes import ThemedLevel, theme_name
from nightcat_maze.scenery.tiling import piece_source, pieces
from nightcat_maze.space import CELL_SIZE, Cell, cell_centre, to_z_up
from nightcat_pipeline.engine.themes import PlannedTheme
from nightcat_pipeline.model_jobs import generator_job, override_spec

OPENED = "opened.blend"
_ACTORS = {
    "night-cat": {CHASER: "cat", FISH: "fish", GATE: "gate"},
    "ghost-maze": {
        CHASER: "blinky",
        LANDMARK: "inky",
        SPIKES: "spikes",
        SIGN: "signpost",
        GATE: "crypt_exit",
    },
    "nine-lives": {FISH: "fish", GATE: "gate"},
    "maze-escape": {CHASER: "hole_large", GATE: "portal"},
}
"""What each game puts on its markers."""
_FLOATING_HEIGHT = 0.8
_COLOUR = key_of("lamp", Colour)


def model_blend_job(model: Model, style: Style, turn: float) -> Job:
    """`turn` is in place of the style's, some of which a build will add to the file's own."""
    job = generator_job(model, style)
    assert isinstance(job.spec, GeneratorSpec)
    source = structs.replace(job.spec, turn=turn)
    return replace(
        job,
        name=f"open:{model.name}",
        module="nightcat_blend.overrides.model_blend",
        outputs={OPENED: OPENED},
        spec=ModelBlendSpec(source, override_spec(model, style), model.section),
    )


def copy_blend_job(name: str, source: Path) -> Job:
    module = "nightcat_blend.overrides.copy_blend"
    return Job(f"open:{name}", module, {OPENED: OPENED}, CopySpec(), override=source)


def level_blend_job(slug: str, themed: ThemedLevel, themes: Mapping[str, PlannedTheme]) -> Job:
    """`themes` has the level's, by the names that it gives them."""
    level, lighting = themed.level, lighting_of(themed.level)
    own = themes[theme_name(level)]
    width, depth = level.width * CELL_SIZE, level.height * CELL_SIZE
    spec = LevelBlendSpec(
        name=slug,
        middle=to_z_up(width / 2, depth / 2),
        span=max(width, depth),
        pieces=list(_pieces(themed, themes)),
        props=[
            Placed(p.model, _file(own, p.model), to_z_up(p.x, p.z, p.height), p.heading, p.scale)
            for p in _props(themed)
        ],
        light=lighting.light,
        moonlit=lighting.moonlit,
        lamps=list(_lamps(level)),
    )
    return Job(
        name=f"open:{slug}",
        module="nightcat_blend.overrides.level_blend",
        outputs={OPENED: OPENED},
        spec=spec,
        sections=("bake", lighting.light),
        style=own.look.style,
        # By their places, since two themes' kits may go by one name.
        inputs=tuple(map(Input, sorted({each.file for each in (*spec.pieces, *spec.props)}))),
    )


def _file(theme: PlannedTheme, model: str) -> str:
    usual = f"models/{model}.glb"
    return theme.record.files.get(usual, usual)


def _pieces(themed: ThemedLevel, themes: Mapping[str, PlannedTheme]) -> Iterator[Placed]:
    for chunk in chunks(themed.level):
        for piece in pieces(themed, chunk):
            theme, model, mesh = piece_source(themed, piece.name)
            file = _file(themes[theme or theme_name(themed.level)], model)
            yield Placed(mesh, file, to_z_up(piece.x, piece.z), 90.0 * piece.turn)


def _props(themed: ThemedLevel) -> Iterator[Prop]:
    level = themed.level
    for chunk in chunks(level):
        yield from props(themed, chunk)
    for marker, model in {START: "ghost", **_ACTORS.get(level.mode, {})}.items():
        yield from (_actor(model, cell) for cell in level.find(marker))
    if roles_of(level).stealthy:
        yield from _cats_and_things(level)


def _cats_and_things(level: Level) -> Iterator[Prop]:
    for cat in stealth.cats_of(level):
        yield _actor(cat.kind.replace("-", "_"), cat.home, cat.turn)
    for thing in stealth.Thing:
        for cell in stealth.cells_with(level, thing):
            turn = stealth.turn_across(level, cell) if thing in stealth.DOORS else None
            yield _actor(thing.replace("-", "_"), cell, turn)


def _actor(model: str, cell: Cell, turn: float | None = None) -> Prop:
    height = _FLOATING_HEIGHT * MODELS[model].centred
    return Prop(model, *cell_centre(cell), turn or 0.0, height=height)


def _lamps(level: Level) -> Iterator[PlacedLamp]:
    for cell in (cell for chunk in chunks(level) for cell in cells_of(chunk)):
        if lamp := lamp_in(level, cell):
            entry = level.entry_at(cell)
            colour = _COLOUR.read(entry.lamp) if entry and entry.lamp else None
            yield PlacedLamp(lamp.layer.name.lower(), to_z_up(lamp.x, lamp.z, lamp.height), colour)


def find_blender() -> str | None:
    """The application, which the `bpy` that builds the assets is not."""
    if chosen := os.environ.get("BLENDER"):
        return shutil.which(chosen)
    windows = Path(os.environ.get("PROGRAMFILES", "/"), "Blender Foundation")
    candidates = ["blender", "/Applications/Blender.app/Contents/MacOS/Blender"]
    candidates += [str(path) for path in sorted(windows.glob("*/blender.exe"), reverse=True)]
    return next(filter(None, map(shutil.which, candidates)), None)


def launch(blender: str, path: Path) -> None:
    """Blender outlives this command, and the terminal."""
    subprocess.Popen(
        [blender, str(path.absolute())],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
