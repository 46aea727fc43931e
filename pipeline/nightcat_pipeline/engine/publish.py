"""Replaces one build with the next, so that a stop at any moment leaves one of them playable.

1. Every new file is written under `.publishing/`. A full disk stops it here, with nothing changed.
2. Each file to be replaced is set aside, where the game also looks, and the new one moved in.
3. The manifest is replaced. This one rename changes which build the game sees.
4. Files that are no longer wanted are removed, and then `.publishing/`.
"""

import contextlib
import json
import shutil
from collections.abc import Mapping
from pathlib import Path

from nightcat.assets import GENERATOR, MANIFEST, MANIFEST_FORMAT, PUBLISHING, set_aside
from nightcat_maze.errors import UserError
from nightcat_pipeline.engine.content import canonical, digest, read_or_none, write_durably
from nightcat_pipeline.engine.manifest import Manifest, Published, is_inside

_JOURNAL = "journal.json"
"""Each place and hash that a build wrote or may have written, which outlasts its being killed."""


def refuse_foreign(folder: Path) -> None:
    """Stop before any work if the folder's manifest is not this version's to replace."""
    path = folder / MANIFEST
    try:
        table = json.loads(path.read_bytes())
    except (OSError, ValueError):
        return  # Missing or damaged: the build writes a good one.
    if isinstance(table, dict) and table.get("generator") == GENERATOR:
        if isinstance(table.get("format"), int) and table["format"] > MANIFEST_FORMAT:
            raise UserError(
                f"{path} was written by a newer version. Update night-cat-maze, "
                "or choose another folder with --out."
            )
    elif table:
        raise UserError(f"{path} belongs to another program. Choose another folder with --out.")


def publish(before: Published, manifest: Manifest, files: Mapping[str, bytes]) -> list[str]:
    """Write whichever of `files` differ, and the manifest. Gives the places that were removed."""
    folder, staging = before.folder, before.folder / PUBLISHING
    ours = _read_journal(staging)
    ours |= {(place, entry["sha256"]) for place, entry in before.manifest.files.items()}
    changed = {place: data for place, data in files.items() if read_or_none(folder / place) != data}
    if not before.lost_track:
        _refuse_to_overwrite(folder, set(changed) - {place for place, _ in ours})
    text = manifest.to_bytes()
    if changed or read_or_none(folder / MANIFEST) != text:
        ours |= {(place, digest(data)) for place, data in changed.items()}
        _stage(staging, {**changed, MANIFEST: text, _JOURNAL: canonical(sorted(ours))})
        (staging / "new" / _JOURNAL).replace(staging / _JOURNAL)
        for place in changed:
            _swap(folder, place)
        (staging / "new" / MANIFEST).replace(folder / MANIFEST)
    unwanted = sorted(entry for entry in ours if entry[0] not in manifest.files)
    removed = [place for place, written in unwanted if _remove(folder, place, written)]
    shutil.rmtree(staging, ignore_errors=True)
    return removed


def _read_journal(staging: Path) -> set[tuple[str, str]]:
    try:
        entries = json.loads((staging / _JOURNAL).read_bytes())
        return {(place, written) for place, written in entries if is_inside(place)}
    except (OSError, ValueError, TypeError):
        return set()


def _refuse_to_overwrite(folder: Path, places: set[str]) -> None:
    for place in sorted(places):
        if (folder / place).exists():
            raise UserError(
                f"{folder / place} is in the way, and no build wrote it. "
                "Move it, or choose another folder with --out."
            )


def _stage(staging: Path, files: Mapping[str, bytes]) -> None:
    try:
        for place, data in files.items():
            write_durably(staging / "new" / place, data)
    except BaseException:
        shutil.rmtree(staging / "new", ignore_errors=True)
        with contextlib.suppress(OSError):  # It stays if an earlier build set files aside in it.
            staging.rmdir()
        raise


def _swap(folder: Path, place: str) -> None:
    path = folder / place
    path.parent.mkdir(parents=True, exist_ok=True)
    if (old := read_or_none(path)) is not None:
        aside = set_aside(folder, place, digest(old))
        aside.parent.mkdir(exist_ok=True)
        path.replace(aside)
    (folder / PUBLISHING / "new" / place).replace(path)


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
