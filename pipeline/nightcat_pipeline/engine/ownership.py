"""Which files of an output folder a build can prove that it wrote. It harms no others."""

import contextlib
import os
import re
from collections.abc import Iterable
from pathlib import Path

from nightcat.session.build import (
    GENERATOR,
    MANIFEST,
    MANIFEST_FORMAT,
    PUBLISHING_FOLDERS,
    manifest_text,
)
from nightcat.session.json_text import parse_json
from nightcat_blend.job import Job
from nightcat_maze.errors import UserError
from nightcat_pipeline.engine.content import digest, read_or_none
from nightcat_pipeline.engine.manifest import Published, is_inside

JOURNAL = "journal.json"
"""Each place and hash that a build wrote or may have written, which outlasts its being killed."""
ANOTHER_FOLDER = "Choose another folder with --out."
Written = set[tuple[str, str]]
"""Places, each with the hash of a file that a build put there."""

# What is left of a manifest of ours once it is cut short, or git has marked a conflict in it.
OUR_MARK = re.compile(
    rf'"generator": *"{GENERATOR}"'
    r'|\A{\n "files": {\n  "[^"\n]+": {\n   "bytes": \d+,\n   "sha256": '
)
_SHA_256 = re.compile(r"[0-9a-f]{64}")


def refuse_foreign(folder: Path) -> None:
    """Stop before any work if the folder's manifest is not this version's to replace."""
    path = folder / MANIFEST
    if not os.path.lexists(path):
        return
    try:
        text = manifest_text(folder)
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}. {ANOTHER_FOLDER}") from error
    try:
        table = parse_json(text)
        is_ours = isinstance(table, dict) and table.get("generator") == GENERATOR
    except ValueError:
        table, is_ours = {}, not text or bool(OUR_MARK.search(text))
    if not is_ours:
        raise UserError(
            f"{path} belongs to another program. {ANOTHER_FOLDER} "
            "If a build did write it, it is damaged past knowing: delete it."
        )
    if isinstance(table.get("format"), int) and table["format"] > MANIFEST_FORMAT:
        raise UserError(
            f"{path} was written by a newer version. Update night-cat-maze, "
            "or choose another folder with --out."
        )


def refuse_to_replace_inputs(folder: Path, jobs: Iterable[Job]) -> None:
    for job in jobs:
        for place in job.outputs.values():
            if job.override and (folder / place).resolve() == job.override.resolve():
                raise UserError(
                    f"{job.override} is an override, and the build would write over it. "
                    f"{ANOTHER_FOLDER}"
                )


def journalled(folder: Path) -> Written:
    """What a build that was killed wrote, or may have."""
    ours: Written = set()
    for staging in PUBLISHING_FOLDERS:
        with contextlib.suppress(OSError, ValueError, TypeError):
            entries = parse_json((folder / staging / JOURNAL).read_text("utf-8"))
            ours |= {(place, str(written)) for place, written in entries if is_inside(place)}
    return ours


def changed_by_hand(before: Published, ours: Written, places: Iterable[str]) -> set[str]:
    """Those of these outputs that someone has replaced. A file where none ever was is refused."""
    # A manifest that cannot be read as a whole still shows the hashes of what was built.
    hashes = set(_SHA_256.findall(manifest_text(before.folder))) if before.lost_track else set()
    known = {place for place, _ in ours}
    theirs = set()
    for place in sorted(places):
        path = before.folder / place
        for parent in Path(place).parents[:-1]:
            if (before.folder / parent).is_file():
                raise _in_the_way(before.folder / parent)
        if not os.path.lexists(path):
            continue
        if place not in known and not before.lost_track:
            raise _in_the_way(path)
        data = read_or_none(path)
        found = data and digest(data)
        if data != b"" and found not in hashes and (place, found) not in ours:
            theirs.add(place)
    return theirs


def _in_the_way(path: Path) -> UserError:
    return UserError(
        f"{path} is in the way, and no build wrote it. "
        "Move it, or choose another folder with --out."
    )
