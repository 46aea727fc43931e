"""Replaces one build with the next, so that a stop at any moment leaves one of them playable.

1. Every new file is written in a staging folder. A full disk stops it here, with nothing changed.
2. Each file to be replaced is set aside, where the game also looks, and the new one moved in.
   The manifest's parts are among these files.
3. The manifest is replaced. This one rename changes which build the game sees.
4. Files that are no longer wanted are removed, and then the staging folder.
"""

import contextlib
import shutil
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from nightcat.desktop.disk import move_aside, replace
from nightcat.session.build import MANIFEST, PUBLISHING, is_part, plain_part, set_aside
from nightcat_pipeline.engine.content import canonical, digest, read_or_none, write_file
from nightcat_pipeline.engine.manifest import Manifest, Published
from nightcat_pipeline.engine.ownership import JOURNAL, changed_by_hand, journalled


@dataclass
class Changes:
    removed: list[str] = field(default_factory=list)
    moved: dict[Path, Path] = field(default_factory=dict)
    """Where each file that someone had put in an output's place is now."""


def publish(before: Published, manifest: Manifest, files: Mapping[str, bytes]) -> Changes:
    """Write whichever of `files` differ, and the manifest."""
    folder, staging = before.folder, before.folder / PUBLISHING
    ours, changes = before.written | journalled(folder), Changes()
    parts = manifest.to_files()
    text, files = parts.pop(MANIFEST), {**files, **parts}
    changed = {place: data for place, data in files.items() if read_or_none(folder / place) != data}
    theirs = changed_by_hand(before, ours, changed)
    if changed or read_or_none(folder / MANIFEST) != text:
        ours |= {(place, digest(data)) for place, data in changed.items()}
        _stage(staging, {**changed, MANIFEST: text, JOURNAL: canonical(sorted(ours))})
        replace(staging / "new" / JOURNAL, staging / JOURNAL)
        for place in changed:
            if place in theirs:
                changes.moved[folder / place] = move_aside(folder / place, "yours")
            _swap(folder, place)
        replace(staging / "new" / MANIFEST, folder / MANIFEST)
    wanted = {*manifest.files, *parts}
    for place, written in sorted(entry for entry in ours if entry[0] not in wanted):
        if _remove(folder, place, written) and not is_part(place):
            changes.removed.append(place)
    shutil.rmtree(staging, ignore_errors=True)
    return changes


def _stage(staging: Path, files: Mapping[str, bytes]) -> None:
    try:
        for place, data in files.items():
            write_file(staging / "new" / place, data)
    except BaseException:
        shutil.rmtree(staging / "new", ignore_errors=True)
        with contextlib.suppress(OSError):  # It stays if an earlier build set files aside in it.
            staging.rmdir()
        raise


def _swap(folder: Path, place: str) -> None:
    path = folder / place
    path.parent.mkdir(parents=True, exist_ok=True)
    if is_part(place) and path.exists():
        # Copied, so that a level is never without its record, and as the manifest hashed it.
        plain = plain_part(path)
        write_file(set_aside(folder, place, digest(plain)), plain)
    elif (old := read_or_none(path)) is not None:
        aside = set_aside(folder, place, digest(old))
        aside.parent.mkdir(exist_ok=True)
        replace(path, aside)
    replace(folder / PUBLISHING / "new" / place, path)


def _remove(folder: Path, place: str, written: str) -> bool:
    """Only if it still is what a build wrote: a file that someone has since changed is theirs."""
    data = read_or_none(folder / place)
    is_ours = data is not None and digest(data) == written
    if is_ours:
        (folder / place).unlink()
    for parent in Path(place).parents[:-1]:
        with contextlib.suppress(OSError):  # Unless it is empty.
            (folder / parent).rmdir()
    return is_ours
