"""The table of best times in records.json."""

import hashlib
import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from nightcat.session.saved.document import Fields
from nightcat.session.saved.setups import describe_setup
from nightcat.sim.core import TICKS_PER_SECOND, Setup
from nightcat.sim.par import Medal, medal_for

GENERATED_BESTS = 200
"""There is no end of generated mazes, so only the latest keep their records."""
_LONGEST = 2**31
_KEY = re.compile(r"[0-9a-f]{16}")


class Best(NamedTuple):
    key: str
    ticks: int
    par: float | None
    fields: Fields

    @property
    def seconds(self) -> float:
        return self.ticks / TICKS_PER_SECOND

    @property
    def medal(self) -> Medal | None:
        return None if self.par is None else medal_for(self.seconds, self.par)


def record_key(setup: Setup) -> str:
    """Whatever makes a run harder or easier is in it; the level's name and scenery are not."""
    level = setup.level
    rules = {name: float(value) for name, value in level.rules.items()}
    text = json.dumps([level.mode, level.rows, rules, describe_setup(setup)], sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def enter(fields: Fields, best: Best) -> list[Best]:
    """Put it in, unless another copy of the game has done better. Gives those that went out."""
    old = best_in(fields, best.key)
    if old and old.ticks <= best.ticks:
        return [best] if old.ticks < best.ticks else []
    fields["bests"].pop(best.key, None)
    fields["bests"][best.key] = best.fields
    stale = [b for b in bests_in(fields) if b.fields.get("generated")][:-GENERATED_BESTS]
    for each in stale:
        del fields["bests"][each.key]
    return [old, *stale] if old else stale


def bests_in(fields: Fields) -> Iterator[Best]:
    return filter(None, (best_in(fields, key) for key in fields["bests"]))


def best_in(fields: Fields, key: str) -> Best | None:
    entry = fields["bests"].get(key)
    if not (isinstance(entry, dict) and _KEY.fullmatch(key)):
        return None
    ticks, par = entry.get("ticks"), entry.get("par")
    if type(ticks) is not int or not 0 < ticks < _LONGEST:
        return None
    if par is not None and not (isinstance(par, int | float) and abs(par) < _LONGEST):
        return None
    return Best(key, ticks, par, entry)
