"""An `InterfaceOutput` that draws nothing: it keeps what it is told, and checks the calls."""

from collections import Counter
from dataclasses import dataclass

from nightcat.ui.backend import ROOT, Backdrop, Diagram, Image, Picture


@dataclass
class Node:
    parent: int | None
    depth: int = 0
    opacity: float = 1.0
    picture: Picture | Backdrop | None = None
    centre: tuple | None = None
    zoom: tuple = (1, 1)
    degrees: float = 0.0
    offset: tuple = (0, 0)


class RecordingInterface:
    def __init__(self):
        self.nodes = {ROOT: Node(None)}
        self.announced = []
        """Each a text, and whether it was urgent."""
        self.shown = []
        """Every picture, in the order of showing."""
        self.calls = Counter()
        self.assets = None
        self._used = {ROOT}

    def resize(self, size, scale):
        self.size, self.scale = size, scale

    def add_layer(self, layer, depth):
        self._add(layer, Node(ROOT, depth))

    def add_sprite(self, sprite, layer):
        assert self.nodes[layer].parent == ROOT
        self._add(sprite, Node(layer))

    def show(self, sprite, picture):
        self.calls["show"] += 1
        self.nodes[sprite].picture, self.nodes[sprite].centre = picture, None
        self.shown.append(picture)

    def place(self, sprite, centre, zoom, degrees):
        self.calls["place"] += 1
        node = self.nodes[sprite]
        node.centre, node.zoom, node.degrees = centre, zoom, degrees

    def move_layer(self, layer, offset):
        self.calls["move_layer"] += 1
        self.nodes[layer].offset = offset

    def fade(self, node, opacity):
        self.calls["fade"] += 1
        self.nodes[node].opacity = opacity

    def remove(self, node):
        assert all(other.parent != node for other in self.nodes.values())
        del self.nodes[node]

    def announce(self, text, *, urgent=False):
        self.announced.append((text, urgent))

    def load_images(self, assets):
        return lambda: setattr(self, "assets", assets)

    def is_visible(self, node):
        found = self.nodes[node]
        return found.opacity > 0 and (found.parent is None or self.is_visible(found.parent))

    def pictures(self):
        """Those that can be seen, by their sprites' ids, from back to front. No backdrops."""
        seen = [
            (self.nodes[node.parent].depth, node.parent, sprite, node)
            for sprite, node in self.nodes.items()
            if isinstance(node.picture, Picture) and self.is_visible(sprite)
        ]
        assert all(node.centre for *_, node in seen)
        return {sprite: node.picture for _, _, sprite, node in sorted(seen)}

    def items(self, kind):
        pictures = self.pictures().values()
        return [item for picture in pictures for item in picture.items if isinstance(item, kind)]

    def buttons(self):
        """The roles of those that can be seen, by their sprites' ids."""
        return {sprite: each.button for sprite, each in self.pictures().items() if each.button}

    def image_names(self):
        """Of all that was ever shown."""
        items = [item for each in self.shown for item in getattr(each, "items", ())]
        items += [shape for item in items if isinstance(item, Diagram) for shape in item.shapes]
        fills = {each.fill for each in self.shown if isinstance(each, Backdrop)}
        names = {item.name for item in items if isinstance(item, Image)}
        return names | {fill for fill in fills if isinstance(fill, str)}

    def _add(self, number, node):
        assert number not in self._used
        self._used.add(number)
        self.nodes[number] = node
