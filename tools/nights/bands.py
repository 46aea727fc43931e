"""Plays every night with each bot, prints the table in docs/nine-lives.md, and checks its bands.

It takes about half an hour of CPU time, which is why it is not a test.
"""

import sys
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from statistics import mean
from typing import Any

from nightcat import api

NIGHTS = range(1, 10)
BOTS = ("careful", "greedy", "walker")
RUNS, FIRST_SEED = 50, 1001
"""Tune on other seeds."""


def play(night: int) -> dict[str, dict[str, Any]]:
    level = api.load_level(f"night-{night}")
    return {bot: api.simulate(level, bot=bot, runs=RUNS, seed=FIRST_SEED) for bot in BOTS}


def main() -> int:
    rates: dict[int, dict[str, float]] = {}
    print(f"| Night | {' | '.join(f'`{bot}`' for bot in BOTS)} | A `careful` win's median time |")
    with ProcessPoolExecutor() as pool:
        for night, tallies in zip(NIGHTS, pool.map(play, NIGHTS), strict=True):
            rates[night] = {bot: 100 * tally["wins"] / RUNS for bot, tally in tallies.items()}
            cells = " | ".join(f"{rate:.0f}%" for rate in rates[night].values())
            seconds = tallies["careful"]["median_win_seconds"] or 0
            print(f"| {night} | {cells} | {seconds:.0f} s |", flush=True)

    def rate(bot: str, nights: Iterable[int]) -> float:
        return mean(rates[night][bot] for night in nights)

    first, last = rate("careful", NIGHTS[:3]), rate("careful", NIGHTS[-3:])
    bands = [
        ("careful on night 1", rate("careful", [1]), 80, 100),
        ("careful on its worst night", min(rate("careful", [n]) for n in NIGHTS), 30, 100),
        ("careful on 1-3, less 7-9", first - last, 15, 100),
        ("careful, less walker", rate("careful", NIGHTS) - rate("walker", NIGHTS), 25, 100),
        ("greedy on its best later night", max(rate("greedy", [n]) for n in NIGHTS[1:]), 0, 20),
    ]
    for name, value, low, high in bands:
        print(f"{name}: {value:.1f} ({low} to {high}){'' if low <= value <= high else ' MISSED'}")
    return int(not all(low <= value <= high for _, value, low, high in bands))


if __name__ == "__main__":
    sys.exit(main())
