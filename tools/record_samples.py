"""Records the bot runs that the tests verify, one for each game.

Run it after changing a rule's code on purpose. Changing only a number needs no new sample, as a
replay holds its own. The files under `tests/runtime/saved/samples/` are never made again.
"""

from pathlib import Path

from nightcat.cli import cli

FOLDER = Path("tests/runtime/replay/samples")
RUNS = {
    "night-cat": "--seed 1",
    "ghost-maze": "--seed 1",
    "maze-escape": "--seed 1 --players 3 --ai 2",
}


def main() -> None:
    for mode, options in RUNS.items():
        record = ["--record", str(FOLDER / f"{mode}.replay")]
        cli.main(["simulate", "--mode", mode, *options.split(), *record], standalone_mode=False)


if __name__ == "__main__":
    main()
