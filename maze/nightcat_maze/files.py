"""Finding, reading and checking level files."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

from nightcat_maze.level import Level
from nightcat_maze.problems import LevelError, Problem


@dataclass(frozen=True)
class LevelFile:
    level: Level
    path: Path
    warnings: tuple[Problem, ...] = ()

    def rule_problem(self, key: str, message: str) -> Problem:
        return Problem(0, 0, message)


def shipped_levels() -> dict[str, Path]:
    return {path.stem: path for path in sorted((Path(__file__).parents[1] / "levels").glob("*.toml"))}


def slug_of(name_or_path: str | Path) -> str:
    return Path(name_or_path).stem


def parse_level(data: bytes | str, filename: str = "level.toml") -> Level:
    table = tomllib.loads(data if isinstance(data, str) else data.decode())
    table.pop("format", None)
    return Level(tuple(table.pop("grid").split()), **table)


def read_level(name_or_path: str | Path, check_rules: object = None) -> LevelFile:
    """`check_rules(mode, rules)` will yield (key, message) for each rule that the mode refuses."""
    path = shipped_levels().get(str(name_or_path), Path(name_or_path))
    if not path.is_file():
        raise LevelError(str(path), [Problem(0, 0, "There is no such level.")])
    return LevelFile(parse_level(path.read_bytes()), path)


def load_level(name_or_path: str | Path) -> Level:
    return read_level(name_or_path).level
