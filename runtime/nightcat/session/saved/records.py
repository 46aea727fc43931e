"""Best times, their replays, and the replays of the latest runs."""

import contextlib
import datetime
import hashlib
import json
import re
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Annotated

from msgspec import Meta, Struct

from nightcat.session.json_text import checked
from nightcat.session.replay.file import MOST_BYTES, SUFFIX, ReplayError, decode, encode
from nightcat.session.replay.model import Replay
from nightcat.session.saved.document import Complain, Document, Fields
from nightcat.session.saved.setups import describe_setup
from nightcat.session.store import BEST, RECENT, RECORDS, REPLAYS, Store
from nightcat.sim.core import TICKS_PER_SECOND, Outcome, Setup
from nightcat.sim.mode import Mode
from nightcat.sim.par import Medal, medal_for
from nightcat_maze.modes import roles_of
from nightcat_maze.problems import printable
from nightcat_maze.stealth import challenge_of

RECENT_REPLAYS = 20
GENERATED_BESTS = 200
"""There is no end of generated mazes, so only the latest keep their records."""
_LONGEST = 2**31
_RECENT_NAME = re.compile(rf"{RECENT}/\d{{8}}-\d{{6}}-\d{{6}}-(?P<mode>.+){re.escape(SUFFIX)}")


class Best(Struct, frozen=True):
    key: Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")]
    ticks: Annotated[int, Meta(gt=0, lt=_LONGEST)]
    par: Annotated[float, Meta(gt=-_LONGEST, lt=_LONGEST)] | None
    fields: Fields

    @property
    def seconds(self) -> float:
        return self.ticks / TICKS_PER_SECOND

    @property
    def medal(self) -> Medal | None:
        return None if self.par is None else medal_for(self.seconds, self.par)


class Records:
    def __init__(self, store: Store | None, modes: Mapping[str, Mode], complain: Complain) -> None:
        """With no store, nothing is kept."""
        self.file = Document(store, RECORDS, ("bests",), complain)
        self._store, self._modes, self._complain = store, modes, complain
        self._unsaved: dict[str, Replay] = {}
        if len(self.bests()) < len(self.file.fields["bests"]):
            complain(f"{self.file.location} has records that cannot be read. The rest are kept.")

    def bests(self) -> list[Best]:
        return list(_all_bests(self.file.fields))

    def best(self, setup: Setup) -> Best | None:
        return _find_best(self.file.fields, _record_key(setup))

    def recent(self) -> list[str]:
        """Their replays' names in the store, the latest first."""
        names = self._store.names(RECENT) if self._store else []
        return sorted((name for name in names if name.endswith(SUFFIX)), reverse=True)

    def best_replay(self, setup: Setup) -> Replay | None:
        if not ((store := self._store) and (best := self.best(setup))):
            return None
        name = replay_name(best)
        if name in self._unsaved or name not in store.names(BEST):
            return self._unsaved.get(name)
        try:
            return load_replay(store.locate(name), partial(store.read, name), self._modes)
        except ReplayError as error:
            self._complain(str(error))
            return None

    def keep(self, replay: Replay, par: float | None) -> bool:
        """Save a run among the recent ones and, if it is a best, as that. True if so."""
        if self._store is None:
            return False
        setup, now = replay.setup, datetime.datetime.now(datetime.UTC)
        self._unsaved[f"{RECENT}/{now:%Y%m%d-%H%M%S-%f}-{setup.level.mode}{SUFFIX}"] = replay
        old = self.best(setup)
        won = replay.outcome is Outcome.WON and setup.players > setup.ai
        if is_best := won and (old is None or replay.ticks < old.ticks):
            fields = {
                "level": setup.level.name,
                "mode": setup.level.mode,
                **describe_setup(setup),
                "generated": replay.generated,
                "ticks": replay.ticks,
                "par": par,
                "date": now.isoformat(timespec="seconds"),
            }
            best = Best(_record_key(setup), replay.ticks, par, fields)
            self._unsaved[replay_name(best)] = replay
            # The replay first, so that a kill between the two never leaves a record without one.
            self._write_replays()
            self._add(best, self._store)
        self.save()
        return is_best

    def save(self) -> None:
        self._write_replays()
        self.file.save()

    def _add(self, best: Best, store: Store) -> None:
        dropped: list[Best] = []

        def edit(fields: Fields) -> None:
            dropped[:] = _add_best(fields, best)

        self.file.change(edit)
        if self.file.saved:
            for old in dropped:
                with contextlib.suppress(OSError):
                    store.remove(replay_name(old))

    def _write_replays(self) -> None:
        if not ((store := self._store) and self._unsaved):
            return
        try:
            with store.locked(REPLAYS):
                for name, replay in list(self._unsaved.items()):
                    with contextlib.suppress(ReplayError):  # Too long to be read back.
                        store.write(name, encode(replay))
                    del self._unsaved[name]
                # One that the player has put here, or renamed, is theirs.
                found = filter(None, map(_RECENT_NAME.fullmatch, self.recent()))
                ours = [match[0] for match in found if match["mode"] in self._modes]
                for name in ours[RECENT_REPLAYS:]:
                    store.remove(name)
        except OSError as error:
            self._complain(f"Cannot save replays in {store.locate(REPLAYS)}: {error.strerror}.")
            waiting = [name for name in self._unsaved if name.startswith(RECENT)]
            for name in waiting[:-RECENT_REPLAYS]:
                del self._unsaved[name]


def replay_name(best: Best) -> str:
    return f"{BEST}/{best.key}-{best.ticks}{SUFFIX}"


def load_replay(location: str, read: Callable[[int], bytes], modes: Mapping[str, Mode]) -> Replay:
    """`read` is told the most bytes that a replay has. Raises ReplayError, with the location."""
    try:
        return decode(read(MOST_BYTES), modes)
    except OSError as error:
        cure = "`nightcat records` lists your replays."
        raise ReplayError(f"Cannot read {printable(location)}: {error.strerror}. {cure}") from error
    except ReplayError as error:
        raise ReplayError(f"{printable(location)} {error}") from error


def _record_key(setup: Setup) -> str:
    """Whatever makes a run harder or easier is in it; the level's name and scenery are not."""
    level = setup.level
    rules = {name: float(value) for name, value in level.rules.items()}
    legend = challenge_of(level) if roles_of(level).stealthy else []
    parts = [level.mode, level.rows, rules, describe_setup(setup), *legend]
    text = json.dumps(parts, sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _add_best(fields: Fields, best: Best) -> list[Best]:
    """Put it in, unless another copy of the game has done better. Gives those that went out."""
    old = _find_best(fields, best.key)
    if old and old.ticks <= best.ticks:
        return [best] if old.ticks < best.ticks else []
    fields["bests"].pop(best.key, None)
    fields["bests"][best.key] = best.fields
    stale = [b for b in _all_bests(fields) if b.fields.get("generated")][:-GENERATED_BESTS]
    for each in stale:
        del fields["bests"][each.key]
    return [old, *stale] if old else stale


def _all_bests(fields: Fields) -> Iterator[Best]:
    return filter(None, (_find_best(fields, key) for key in fields["bests"]))


def _find_best(fields: Fields, key: str) -> Best | None:
    entry = fields["bests"].get(key)
    read = {name: entry.get(name) for name in ("ticks", "par")} if isinstance(entry, dict) else {}
    best: Best | None = checked({**read, "key": key, "fields": entry}, Best)
    return best
