"""Lays the game's photographs of models and levels out as sheets."""

from collections.abc import Iterator, Sequence

from font_fredoka_one import FredokaOne
from PIL import Image, ImageDraw, ImageFont

from nightcat.desktop.studio import Studio, Subject

TILE = 256
CLIP_FRAMES = 6
GAP = 6
PAPER = (14, 12, 24)
INK = (226, 222, 245)
CAPTION_SIZE = 17

Tile = tuple[str, Image.Image]


def contact_sheet(studio: Studio, models: Sequence[str]) -> Image.Image:
    """A row of views for each model, and a row of frames for each of its clips."""
    rows: list[list[Tile]] = []
    for name in models:
        with studio.subject_of(name) as subject:
            rows += _rows(name, subject)
    return sheet(rows)


def _rows(name: str, subject: Subject) -> Iterator[list[Tile]]:
    yield [
        (f"{name}: game camera", subject.photograph()),
        ("heading east", subject.photograph(heading=90)),
        ("heading north", subject.photograph(heading=180)),
        ("front", subject.photograph(from_above=False)),
        ("side", subject.photograph(heading=90, from_above=False)),
        ("its size at 1280 × 720", subject.photograph(heading=30, life_size=True)),
    ]
    for clip in subject.clips:
        yield [
            (
                f"{clip} {frame + 1}/{CLIP_FRAMES}",
                subject.photograph(
                    heading=60, from_above=False, clip=clip, phase=frame / CLIP_FRAMES
                ),
            )
            for frame in range(CLIP_FRAMES)
        ]


def sheet(rows: Sequence[Sequence[Tile]]) -> Image.Image:
    width, height = (side + GAP for side in rows[0][0][1].size)
    page = Image.new("RGB", (GAP + width * max(map(len, rows)), GAP + height * len(rows)), PAPER)
    pen = ImageDraw.Draw(page)
    font = ImageFont.truetype(FredokaOne, CAPTION_SIZE)
    for row, tiles in enumerate(rows):
        for column, (caption, picture) in enumerate(tiles):
            left, top = GAP + column * width, GAP + row * height
            page.paste(picture, (left, top))
            pen.text((left + 8, top + 5), caption, INK, font, stroke_width=2, stroke_fill=PAPER)
    return page
