"""The kinds of model file, and which is used when a download has one model in several."""

from collections.abc import Callable, Iterable
from pathlib import Path

from nightcat_maze.problems import printable

EXCHANGE_SUFFIXES = (".fbx", ".obj")
"""Each gives way to any earlier kind. They are often the source of the file that is meant."""
MODEL_SUFFIXES = (".blend", ".glb", ".gltf", *EXCHANGE_SUFFIXES)


def is_exchange(path: Path) -> bool:
    return path.suffix.lower() in EXCHANGE_SUFFIXES


def choose_models(
    paths: Iterable[Path], name_of: Callable[[str], str], objection: Callable[[Path], str | None]
) -> tuple[list[Path], list[str]]:
    """The model files to use, and a warning for each .fbx or .obj that is passed over."""
    files = sorted(path for path in paths if path.suffix.lower() in MODEL_SUFFIXES)
    chosen = [path for path in files if not is_exchange(path)]
    taken, warnings = {name_of(path.stem): path for path in chosen}, []
    exchanged = [path for path in files if is_exchange(path) and not path.is_dir()]
    for path in sorted(exchanged, key=lambda path: EXCHANGE_SUFFIXES.index(path.suffix.lower())):
        name = name_of(path.stem)
        why = f"{printable(taken[name].name)} is the {name}." if name in taken else objection(path)
        if why is None:
            chosen.append(taken.setdefault(name, path))
        else:
            cure = "To keep it there with no warning, begin its name with _."
            warnings.append(f"{printable(str(path))} is not used: {why} {cure}")
    return sorted(chosen), warnings
