"""The pictures in docs/playing.md: the settings, and the ending of a bot run."""

import tempfile
from pathlib import Path

from nightcat.cli.options import choose
from nightcat.desktop.disk_store import DiskStore
from nightcat.desktop.folders import Folders
from nightcat.desktop.offscreen import BotRun
from nightcat.games.registry import MODES
from nightcat.session.saved.profile import Profile
from nightcat.sim.core import TICKS_PER_SECOND
from nightcat.sim.par import Medal, medal_for
from nightcat.sim.trials import TIME_LIMIT_SECONDS, run_trial

FOLDER = Path("docs/pictures")
SIZE, QUALITY = (960, 600), 85
BOT, SEEDS = "careful", range(1, 200)


def wins_gold(seed: int) -> bool:
    setup = choose(seed=seed).setup
    trial, par = run_trial(MODES[setup.level.mode], setup, BOT), MODES[setup.level.mode].par_seconds
    assert par is not None
    return trial.won and medal_for(trial.ticks / TICKS_PER_SECOND, par(setup)) is Medal.GOLD


def main() -> None:
    config = choose(seed=next(filter(wins_gold, SEEDS)))
    with tempfile.TemporaryDirectory() as home:
        profile = Profile(DiskStore(Folders(Path(home), Path(home), Path(home))), MODES)
        with BotRun(config, bot=BOT, size=SIZE, profile=profile) as run:
            run.app.show_settings("Picture")
            run.settle()
            run.capture().save(FOLDER / "playing-settings.webp", quality=QUALITY)
            run.skip_to(TIME_LIMIT_SECONDS)
            run.capture().save(FOLDER / "playing-medal.webp", quality=QUALITY)


if __name__ == "__main__":
    main()
