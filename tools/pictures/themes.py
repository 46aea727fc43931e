"""A frame of a bot's run in each theme: in colour for the README, and with grey for the docs."""

from pathlib import Path

from PIL import Image

from nightcat.cli.options import choose
from nightcat.desktop.offscreen import BotRun

PICTURES = Path("docs/pictures")
MOMENTS = {"night-cat": 14, "cloister": 8, "ossuary": 14, "three-sisters": 14, "ghost-maze": 8}
"""A level in each theme, and a time in the careful bot's run."""
WINDOW, PANEL, GAP = (1600, 900), (380, 480), 6
SEEN = (515, 70, 1085, 790)
"""The middle of the window."""


def main() -> None:
    width, height = PANEL
    row = Image.new("RGB", (len(MOMENTS) * (width + GAP) - GAP, height))
    for number, (level, seconds) in enumerate(MOMENTS.items()):
        with BotRun(choose(level, seed=1), size=WINDOW, quality="high") as run:
            run.skip_to(seconds)
            frame = run.capture(interface=False)
        row.paste(frame.resize(PANEL, Image.Resampling.LANCZOS, SEEN), (number * (width + GAP), 0))
    row.save(PICTURES / "five-themes.webp", quality=88)
    both = Image.new("RGB", (row.width, 2 * height + GAP))
    both.paste(row)
    both.paste(row.convert("L"), (0, height + GAP))
    both.save(PICTURES / "themes.webp", quality=85)


if __name__ == "__main__":
    main()
