"""Reads an output folder for all that it can prove, even after a merge in git or a mishap.

A merge leaves each file as one branch or the other built it, and the manifest as neither did. But
a job's line is true wherever it is found, so every line whose files are on the disk is believed.
"""

import contextlib
import subprocess
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from nightcat.session.assets import BuiltTheme
from nightcat.session.build import (
    JOBS_PART,
    PART,
    manifest_text,
    plain_part,
)
from nightcat.session.json_text import checked, parse_json
from nightcat_pipeline.engine.content import digest, read_or_none
from nightcat_pipeline.engine.manifest import LevelRecord, Manifest, Published, is_inside
from nightcat_pipeline.engine.manifest_lines import (
    Ingredient,
    JobLine,
    entries,
    ingredients_of,
    to_lines,
)
from nightcat_pipeline.engine.ownership import OUR_MARK, journalled

_GIT_LOG = (
    *("git", "log", "--all", "--reflog", "--full-history", "-m", "--patch", "--unified=0"),
    *("--text", "--no-color", "--no-ext-diff", "--no-textconv", "--no-show-signature"),
    *("--format=", "--ignore-missing", "MERGE_HEAD"),
)
_GIT_SECONDS = 60
_SEARCHED_DIGITS = 10


def recover(folder: Path, wanted: Iterable[str] = ()) -> Published:
    """`wanted` are the places that are about to be written."""
    return _Recovery(folder).run(wanted)


class _Recovery:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.before = Published.open_or_empty(folder)
        self.manifest: Manifest = self.before.manifest
        self.lines: list[tuple[str, JobLine]] = []
        self.ingredients: dict[str, Ingredient] = {}
        self.hash_of = cache(self._hash_of)
        self.journal = journalled(folder)

    def run(self, wanted: Iterable[str]) -> Published:
        for place in self._parts_on_disk():
            if place not in self.before.parts:
                self._adopt(place)
            else:
                self.before.written.add((place, self.hash_of(place)))
        for name, line in self.lines:
            if name not in self.manifest.jobs:
                self._record(name, line)
        self._believe_lines()
        known = self.before.written | self.journal
        found = {(place, self.hash_of(place)) for place in (*self.manifest.files, *wanted)}
        if strangers := sorted(sha256 for _, sha256 in found - known if sha256):
            self.lines.clear()
            for job in self.manifest.jobs.values():  # A diff has only those that changed.
                self.ingredients |= ingredients_of(job.recipe)
            self._note(entries(self._history(strangers)))
            self._believe_lines()
        return self.before

    def _hash_of(self, place: str) -> str:
        data = read_or_none(self.folder / place)
        return digest(data) if data else ""

    def _parts_on_disk(self) -> list[str]:
        patterns = (JOBS_PART, f"levels/*/{PART}", f"themes/*/{PART}")
        paths = sorted(path for pattern in patterns for path in self.folder.glob(pattern))
        places = (path.relative_to(self.folder).as_posix() for path in paths)
        return [place for place in places if is_inside(place)]

    def _adopt(self, place: str) -> None:
        """A part of a manifest that cannot be read, or one that only the other branch listed."""
        root = ""
        with contextlib.suppress(OSError):
            root = manifest_text(self.folder)
        try:
            data = plain_part(self.folder / place)
        except OSError:
            return
        text, is_listed = data.decode(), f'"{place}"' in root
        is_left_over = not self.before.lost_track and (place, digest(data)) in self.journal
        found = list(entries(text))
        if is_left_over or not OUR_MARK.search(text):
            return
        if not is_listed and ("part", place) not in found:  # Someone's copy of another folder.
            return
        self.before.written.add((place, self.hash_of(place)))
        self._note(found)
        kind, _, name = place.removesuffix(f"/{PART}").partition("/")
        for record in (value for key, value in found if key == "record"):
            if kind == "levels" and (level := checked(record, LevelRecord)):
                self.manifest.levels.setdefault(name, level)
            elif kind == "themes" and (theme := checked(record, BuiltTheme)):
                self.manifest.themes.setdefault(name, theme)
        if not _is_one_builds(text, root if is_listed else None):
            self._mix(*((name, None) if kind == "levels" else (None, name)))

    def _note(self, found: Iterable[tuple[str, Any]]) -> None:
        for name, value in found:
            if line := checked(value, JobLine):
                if all(is_inside(output.place) for output in line.outputs.values()):
                    self.lines.append((name, line))
            elif ingredient := checked(value, Ingredient):
                self.ingredients[name] = ingredient

    def _believe_lines(self) -> None:
        for name, line in self.lines:
            written = {(output.place, output.sha256) for output in line.outputs.values()}
            if any(self.hash_of(place) != sha256 for place, sha256 in written):
                continue
            self.before.learn(line)
            job, files = self.manifest.jobs.get(name), self.manifest.files
            if job and any(self.hash_of(p) != files[p].sha256 for p in job.outputs.values()):
                self._mix(job.level, job.theme)
                for place in self.manifest.jobs.pop(name).outputs.values():
                    del files[place]
                self._record(name, line)

    def _record(self, name: str, line: JobLine) -> None:
        self.before.learn(line)
        recipe = line.read_recipe(self.ingredients)
        if recipe and not any(each.place in self.manifest.files for each in line.outputs.values()):
            self.manifest.add(name, line, recipe)

    def _mix(self, level: str | None, theme: str | None) -> None:
        """Its files are not known to be of one build, so the game must not draw them as one."""
        levels = self.manifest.levels
        if level in levels:
            levels[level] = replace(levels[level], fingerprint=None)
            self.before.mixed.add(("levels", level))
        elif theme in self.manifest.themes:
            self.before.mixed.add(("themes", theme))

    def _history(self, hashes: list[str]) -> str:
        """The commits' changes to parts that name these hashes, if the folder is in git.

        `git checkout --ours` takes the other branch's lines away, and leaves its files.
        """
        pattern = "|".join(each[:_SEARCHED_DIGITS] for each in hashes)
        command = [*_GIT_LOG, f"-G{pattern}", "--", JOBS_PART, f"*/{PART}"]
        try:
            done = subprocess.run(
                command, cwd=self.folder, capture_output=True, timeout=_GIT_SECONDS, check=False
            )
        except (OSError, subprocess.TimeoutExpired):
            return ""
        return done.stdout.decode(errors="replace").replace("\r", "")


def _is_one_builds(part: str, listing: str | None) -> bool:
    """Whether a part is as a build wrote it. `listing` is the manifest's text, if it lists it."""
    try:
        table = parse_json(part)
    except ValueError:
        return False
    return isinstance(table, dict) and (listing is None or digest(to_lines(table)) in listing)
