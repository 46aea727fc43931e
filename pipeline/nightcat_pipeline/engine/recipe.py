"""All that decides a job's output. Its hash is the cache key, and its differences explain it."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import msgspec

from nightcat.session.glb import Glb
from nightcat.session.shapes import alpha_of
from nightcat_blend.job import Job
from nightcat_blend.style.section import Style
from nightcat_maze.errors import UserError
from nightcat_pipeline.engine.content import canonical, digest, short_digest
from nightcat_pipeline.engine.links import override_digests
from nightcat_pipeline.engine.sources import Source, Sources

_MOST_NAMED = 4
_NOUNS = {
    "job": "its",
    "spec": "its",
    "style": "style",
    "source": "source",
    "inputs": "input",
    "override": "override",
}


@dataclass(frozen=True)
class Recipe:
    """Never holds a time, an absolute path or the job's name."""

    parts: Mapping[str, Mapping[str, str]]
    """By kind of ingredient, each ingredient's name and its value or hash."""

    @cached_property
    def key(self) -> str:
        return digest(canonical(self.parts))

    @property
    def tools(self) -> Mapping[str, str]:
        """`Blender` (its version) and `device`, for a job that needs Blender."""
        return self.parts.get("tools", {})

    def made_with(self, tools: Mapping[str, str]) -> "Recipe":
        return replace(self, parts={**self.parts, "tools": tools})

    def changes_since(self, earlier: "Recipe") -> list[str]:
        changes = []
        for kind in sorted({*self.parts, *earlier.parts}):
            found = list(_changes(kind, earlier.parts.get(kind, {}), self.parts.get(kind, {})))
            changes += found[:_MOST_NAMED]
            if len(found) > _MOST_NAMED:
                changes[-1] += f" (and {len(found) - _MOST_NAMED} more of the kind)"
        return changes


def _changes(kind: str, old: Mapping[str, str], new: Mapping[str, str]) -> Iterator[str]:
    for name in sorted({*old, *new}):
        subject = f"{_NOUNS[kind]} {name}" if kind in _NOUNS else name
        if name not in old or name not in new:
            yield f"{subject} {'is new' if name in new else 'is no longer used'}"
        elif old[name] != new[name]:
            # Colours are held as linear triples, which their author would not recognise.
            readable = kind in ("style", "tools") and not new[name].startswith("[")
            yield f"{subject} changed" + (f" from {old[name]} to {new[name]}" if readable else "")


class RecipeWriter:
    """Works out the recipes of one build."""

    def __init__(self, style: Style) -> None:
        self.style = style
        self._sources = Sources()
        self._input_digests: dict[tuple[bytes, bool], str] = {}

    def sources(self, job: Job) -> dict[str, Source]:
        return self._sources.closure((job.module, *job.loads))

    def recipe(self, job: Job, files: Mapping[str, bytes]) -> Recipe:
        """Without its tools. `files` has the job's inputs, by their place in the build."""
        style = job.style or self.style
        for section in job.sections:
            if section not in style.values:
                raise UserError(f"{job.name} reads the style's [{section}]. Declare that section.")
        spec = msgspec.to_builtins(job.spec)
        parts = {
            "job": {"module": job.module, "list of outputs": " ".join(sorted(job.outputs))},
            "spec": {name: short_digest(canonical(value)) for name, value in spec.items()},
            "style": {
                f"{section}.{key}": json.dumps(value)
                for section in job.sections
                for key, value in style.values[section].items()
            },
            "source": {
                _file_name(name, source): source.digest
                for name, source in self.sources(job).items()
            },
            "inputs": {
                given.path: self._input_digest(files[given.place], given.shape_only)
                for given in job.inputs
            },
            "override": override_digests(job.override) if job.override else {},
        }
        return Recipe({kind: part for kind, part in parts.items() if part})

    def _input_digest(self, data: bytes, shape_only: bool) -> str:
        if (data, shape_only) not in self._input_digests:
            found = shape_digest(Glb.parse(data)) if shape_only else short_digest(data)
            self._input_digests[data, shape_only] = found
        return self._input_digests[data, shape_only]


def _file_name(module: str, source: Source) -> str:
    return module.replace(".", "/") + ("/__init__.py" if source.path.stem == "__init__" else ".py")


def shape_digest(glb: Glb) -> str:
    """What of a model a bake depends on: nodes, triangles and alpha, but not colours or clips."""
    shape = hashlib.sha256(json.dumps(glb.all("nodes"), sort_keys=True).encode())
    for _, part in glb.primitives():
        # Corner by corner: the exporter splits and orders vertices by their colour too.
        corners = glb.values(part["indices"])[:, 0] if "indices" in part else slice(None)
        shape.update(glb.values(part["attributes"]["POSITION"])[corners].tobytes())
        if alpha := alpha_of(glb, part):
            shape.update(canonical([alpha.is_cut_out, alpha.sampler, alpha.texture]))
            shape.update(alpha.vertices[corners].tobytes())
    return short_digest(shape.digest())
