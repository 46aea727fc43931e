"""The job that makes an image with portraits of built models in place of their drawings."""

from msgspec import Struct
from PIL import Image

from nightcat.session.glb import Glb
from nightcat_blend.job import Work
from nightcat_pipeline.images.portraits.framing import frame_head, frame_whole
from nightcat_pipeline.images.portraits.lighting import picture
from nightcat_pipeline.images.portraits.posing import read_figure
from nightcat_pipeline.images.render import ImageSpec, drawn, save


class Subject(Struct, frozen=True):
    model: str
    file: str
    """Which input it is."""
    is_character: bool
    turn: float
    """Degrees anticlockwise from south that it faces."""


class PortraitSpec(ImageSpec, frozen=True):
    subjects: tuple[Subject, ...]


def run(work: Work[PortraitSpec]) -> None:
    portraits = {
        subject.model: portrait(work.inputs[subject.file].read_bytes(), subject)
        for subject in work.spec.subjects
    }
    save(drawn(work.spec, portraits), work.out)


def portrait(model: bytes, subject: Subject) -> Image.Image:
    figure = read_figure(Glb.parse(model), subject.turn)
    return picture(figure, frame_head(figure) if subject.is_character else frame_whole(figure))
