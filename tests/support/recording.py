"""A back end that draws and plays nothing. It keeps what it is told, so that tests need no GL."""

import struct
from collections import Counter

import numpy as np

from nightcat.app.backend import Backend
from nightcat.scene.sound.backend import Sample
from support.recording_interface import RecordingInterface

PNG_SIZE = struct.Struct(">16xII")
GREY = 128


class RecordingDisplay:
    graphics_card = "None"
    fullscreen = False

    def set_fullscreen(self, fullscreen):
        self.fullscreen = fullscreen

    def key_names(self):
        return {}


class RecordingRenderer:
    def __init__(self, size):
        self.size = size
        self.scene = None
        self.seen = Counter()
        """In how many frames each model was visible, by its name."""

    def draw(self, scene):
        self.scene = scene
        self.seen.update({model.file.path.stem for model in scene.models if model.visible})
        for anchored in (*scene.sprites, *scene.lanterns):
            assert anchored.anchor is None or anchored.anchor.model in scene.models
        assert not scene.wedges or (scene.wedge_map and "sight_map" in scene.textures)

    def decode_png(self, data):
        """Of the right size, and all grey."""
        width, height = PNG_SIZE.unpack_from(data)
        return np.full((height, width, 3), GREY, np.uint8)


class RecordingSound:
    """A sound that does not loop is over as soon as it has started."""

    active = True

    def __init__(self):
        self.started = []
        """By name."""
        self.playing = set()

    def load(self, path):
        return Sample(path.stem)

    def start(self, cues):
        self.started += [cue.sample.key for cue in cues]
        self.playing.update(cues)

    def change(self, cue):
        assert cue in self.playing

    def elapsed(self, cue):
        assert cue in self.playing

    def stop(self, cue):
        self.playing.remove(cue)

    def die_away(self, cues):
        assert self.playing.issuperset(cues)

    def unload(self):
        pass


def recording_backend(size=(1280, 720)):
    """The interface's recording is the app's `canvas.output`."""
    renderer, sound = RecordingRenderer(size), RecordingSound()
    return Backend(RecordingDisplay(), renderer, sound, lambda assets: RecordingInterface())
