"""Best times, their replays, and the replays of the latest runs."""

import contextlib
import datetime
import re
from pathlib import Path

from nightcat.desktop.disk import locked, remove_unfinished, write_whole
from nightcat.desktop.replays import read_replay
from nightcat.games.registry import MODES
from nightcat.session.replay.file import SUFFIX, ReplayError, encode
from nightcat.session.replay.model import Replay
from nightcat.session.saved.bests import Best, best_in, bests_in, enter, record_key
from nightcat.session.saved.document import Complain, Document, Fields
from nightcat.session.saved.setups import describe_setup
from nightcat.sim.core import Outcome, Setup

RECENT_REPLAYS = 20
_RECENT_NAME = re.compile(rf"\d{{8}}-\d{{6}}-\d{{6}}-(?:{'|'.join(MODES)})")


class Records:
    def __init__(self, folder: Path | None, complain: Complain) -> None:
        """With no folder, nothing is kept."""
        self._file = Document(folder and folder / "records.json", ("bests",), complain)
        self._replays = folder and folder / "replays"
        self._complain = complain
        self._unsaved: dict[Path, Replay] = {}
        if len(self.bests()) < len(self._file.fields["bests"]):
            complain(f"{self._file.path} has records that cannot be read. The rest are kept.")

    def bests(self) -> list[Best]:
        return list(bests_in(self._file.fields))

    def best(self, setup: Setup) -> Best | None:
        return best_in(self._file.fields, record_key(setup))

    def recent(self) -> list[Path]:
        """The latest first."""
        folder = self._replays and self._replays / "recent"
        return sorted(folder.glob(f"*{SUFFIX}"), reverse=True) if folder else []

    def replay_path(self, best: Best) -> Path:
        return Path(self._replays or "") / "best" / f"{best.key}-{best.ticks}{SUFFIX}"

    def best_replay(self, setup: Setup) -> Replay | None:
        if (best := self.best(setup)) is None:
            return None
        path = self.replay_path(best)
        if path in self._unsaved or not path.exists():
            return self._unsaved.get(path)
        try:
            return read_replay(path)
        except ReplayError as error:
            self._complain(str(error))
            return None

    def keep(self, replay: Replay, par: float | None) -> bool:
        """Save a run among the recent ones and, if it is a best, as that. True if so."""
        if self._replays is None:
            return False
        setup, now = replay.setup, datetime.datetime.now(datetime.UTC)
        name = f"{now:%Y%m%d-%H%M%S-%f}-{setup.level.mode}{SUFFIX}"
        self._unsaved[self._replays / "recent" / name] = replay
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
            best = Best(record_key(setup), replay.ticks, par, fields)
            self._unsaved[self.replay_path(best)] = replay
            # The replay first, so that a kill between the two never leaves a record without one.
            self._write_replays()
            self._enter(best)
        self.save()
        return is_best

    def save(self) -> None:
        self._write_replays()
        self._file.save()

    def _enter(self, best: Best) -> None:
        ousted: list[Best] = []

        def edit(fields: Fields) -> None:
            ousted[:] = enter(fields, best)

        self._file.change(edit)
        if self._file.saved:
            for old in ousted:
                with contextlib.suppress(OSError):
                    self.replay_path(old).unlink()

    def _write_replays(self) -> None:
        if not (self._replays and self._unsaved):
            return
        try:
            with locked(self._replays):
                for path, replay in list(self._unsaved.items()):
                    path.parent.mkdir(exist_ok=True)
                    with contextlib.suppress(ReplayError):  # Too long to be read back.
                        write_whole(path, encode(replay))
                    del self._unsaved[path]
                for folder in ("best", "recent"):
                    remove_unfinished(self._replays / folder)
                # One that the player has put here, or renamed, is theirs.
                ours = [path for path in self.recent() if _RECENT_NAME.fullmatch(path.stem)]
                for path in ours[RECENT_REPLAYS:]:
                    path.unlink()
        except OSError as error:
            self._complain(f"Cannot save replays in {self._replays}: {error.strerror}.")
            waiting = [path for path in self._unsaved if path.parent.name == "recent"]
            for path in waiting[:-RECENT_REPLAYS]:
                del self._unsaved[path]
