"""The pictures in docs/nine-lives.md: frames of bot runs, found by what is happening in them."""

from itertools import count
from pathlib import Path

from _scenes import Scene, play_to
from PIL import Image, ImageDraw

from nightcat.cli.options import choose
from nightcat.desktop.offscreen import BotRun
from nightcat.games.nine_lives.sim import Cat, CatState, NineLivesGame, Phase, Star
from nightcat.games.nine_lives.ui.night_map import NightMap
from nightcat.sim.core import Outcome

FOLDER = Path("docs/pictures")
QUALITY = 86
SEEDS = range(1, 40)
GAP, NIGHT_SIZE, STATE_SIZE = 4, (560, 315), (300, 300)
MOMENTS = (33, 27, 18, 44, 21, 24, 36, 31, 24)
"""A time in each night."""
POSE_TICKS = 22
"""A state is shown once it has lasted this long."""
STATES = (
    (1, "stalker", CatState.PROWLING),
    (6, "stalker", CatState.SUSPICIOUS),
    (7, "stalker", CatState.HUNTING),
    (3, "stalker", CatState.SEARCHING),
    (3, "stalker", CatState.DAZZLED),
    (4, "stalker", CatState.PLAYING),
    (7, "stalker", CatState.GLOATING),
    (2, "sleeper", CatState.SLEEPING),
    (7, "sleeper", CatState.HUNTING),
    (6, "ambusher", CatState.AMBUSHING),
)


def near(game: NineLivesGame, kind: str, state: CatState, within: float = 8) -> Cat | None:
    """One that is not so close as to overlap the ghost."""
    player = game.player
    cats = (cat for cat in game.cats if cat.kind == kind and cat.state is state)
    return next((cat for cat in cats if 2.5 < cat.distance_to(player.x, player.z) < within), None)


def lasting(kind: str, state: CatState) -> Scene:
    since: dict[NineLivesGame, int] = {}

    def scene(game: NineLivesGame) -> bool:
        if not near(game, kind, state) or game not in since:
            since[game] = game.tick
        return game.tick - since[game] >= POSE_TICKS

    return scene


def hiding(game: NineLivesGame) -> bool:
    cat = near(game, "stalker", CatState.PROWLING, 6)
    return bool(cat and game.shaded and game.seconds > 12 and cat.z < game.player.z)


def finale(game: NineLivesGame) -> bool:
    ready = game.phase is Phase.FURIOUS and not game.fish_wanted
    return ready and bool(near(game, "night-cat", CatState.HUNTING, 11))


def find(run: BotRun, night: int, scene: Scene) -> None:
    play_to(run, scene, (choose(f"night-{night}", seed=seed) for seed in SEEDS))


def save(picture: Image.Image, name: str) -> None:
    picture.save(FOLDER / f"nine-lives-{name}.webp", quality=QUALITY)


def sheet(frames: list[Image.Image], columns: int) -> Image.Image:
    width, height = (side + GAP for side in frames[0].size)
    whole = Image.new("RGB", (columns * width - GAP, len(frames) // columns * height - GAP))
    for number, frame in enumerate(frames):
        whole.paste(frame, (number % columns * width, number // columns * height))
    return whole


def close_up(run: BotRun, night: int, kind: str, state: CatState) -> Image.Image:
    find(run, night, lasting(kind, state))
    cat, frame = near(run.game, kind, state), run.capture(interface=False)
    assert cat
    x, y = run.app.canvas.from_view(run.view.project(cat.x, cat.z, 1.5))
    width, height = STATE_SIZE
    left, top = round(x - width / 2), round(y - height / 2)
    frame = frame.crop((left, top, left + width, top + height))
    pen, label = ImageDraw.Draw(frame), f"{kind}, {state}"
    pen.text((8, height - 26), label, font_size=18, stroke_width=2, stroke_fill="black")
    return frame


def main() -> None:
    with BotRun(choose("night-1", seed=1), quality="high") as run:
        for night, stars in enumerate((3, 2, 3, 1), 1):
            run.app.progress.add(f"night-{night}", frozenset(list(Star)[:stars]))
        run.app.open_level("night-5")
        run.app.show_page(NightMap(run.app.canvas, run.app))
        run.settle()
        save(run.capture(), "map")
        nights = []
        for night, seconds in zip(count(1), MOMENTS):
            run.app.open_level(f"night-{night}")
            run.skip_to(seconds)
            nights.append(run.capture(interface=False).resize(NIGHT_SIZE, Image.Resampling.LANCZOS))
        save(sheet(nights, 3), "nights")
        save(sheet([close_up(run, *each) for each in STATES], 5), "states")
        for night, scene in ((1, hiding), (9, finale)):
            find(run, night, scene)
            save(run.capture(), scene.__name__)
        find(run, 9, lambda game: game.outcome is Outcome.WON)
        run.advance(4)
        save(run.capture(), "dawn")


if __name__ == "__main__":
    main()
