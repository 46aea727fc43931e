"""The README's screenshot, and its animation of a bot's run."""

from pathlib import Path

from PIL import Image

from nightcat.cli.options import choose
from nightcat.desktop.offscreen import BotRun

PICTURES = Path("docs/pictures")
STILL_AT = 14.3
CLIP_FROM, CLIP_SECONDS = 11.5, 6
CLIP_SIZE = (720, 405)
FRAMES_A_SECOND = 20
MOST_BYTES = 3_000_000


def main() -> None:
    config = choose("night-cat", seed=4)
    with BotRun(config, bot="greedy", size=(1920, 1080), quality="high") as run:
        run.capture().resize((1280, 720), Image.Resampling.LANCZOS).save(
            PICTURES / "title.webp", quality=88
        )
        run.skip_to(STILL_AT)
        run.capture().save(PICTURES / "night-cat.webp", quality=88)
    with BotRun(config, bot="greedy", size=CLIP_SIZE, quality="high") as run:
        run.skip_to(CLIP_FROM)
        frames = []
        for _ in range(CLIP_SECONDS * FRAMES_A_SECOND):
            run.advance(1 / FRAMES_A_SECOND)
            frames.append(run.capture())
    clip = PICTURES / "night-cat-play.webp"
    pace = 1000 // FRAMES_A_SECOND
    frames[0].save(clip, save_all=True, append_images=frames[1:], duration=pace, quality=60)
    if clip.stat().st_size > MOST_BYTES:
        raise SystemExit(f"{clip} is over {MOST_BYTES} bytes. Shorten it.")


if __name__ == "__main__":
    main()
