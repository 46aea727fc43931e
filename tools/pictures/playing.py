"""The pictures in docs/playing.md: the settings, and the ending of a bot run."""

import tempfile
from pathlib import Path

from nightcat.commands.options import choose
from nightcat.modes import PRESENTATIONS
from nightcat.offscreen import BotRun
from nightcat.par import Medal, medal_for
from nightcat.saved.folders import Folders
from nightcat.saved.profile import Profile
from nightcat.sim.core import TICKS_PER_SECOND
from nightcat.sim.trials import TIME_LIMIT_SECONDS, run_trial

FOLDER = Path("docs/pictures")
SIZE, QUALITY = (960, 600), 85
BOT, SEEDS = "careful", range(1, 200)


def wins_gold(seed: int) -> bool:
    setup = choose(seed=seed).setup
    trial, par = run_trial(setup, BOT), PRESENTATIONS[setup.level.mode].par_seconds
    assert par is not None
    return trial.won and medal_for(trial.ticks / TICKS_PER_SECOND, par(setup)) is Medal.GOLD


def main() -> None:
    choice = choose(seed=next(filter(wins_gold, SEEDS)))
    with tempfile.TemporaryDirectory() as home:
        profile = Profile(Folders(Path(home), Path(home), Path(home)))
        with BotRun(choice, bot=BOT, size=SIZE, profile=profile) as run:
            run.app.show_settings("Picture")
            run.settle()
            run.capture().save(FOLDER / "playing-settings.webp", quality=QUALITY)
            run.skip_to(TIME_LIMIT_SECONDS)
            run.capture().save(FOLDER / "playing-medal.webp", quality=QUALITY)


if __name__ == "__main__":
    main()
