"""The two forms that Tiled saves in, XML and JSON, behind one face.

pytiled-parser is given one layer or property at a time. Its `parse_map` opens files by itself, and
stops at a missing tileset, at plain XML tiles and at any attribute that is left out.
"""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element, fromstring

from pytiled_parser import Color, Layer, TileLayer
from pytiled_parser.parsers.json import layer as json_layer
from pytiled_parser.parsers.json import properties as json_properties
from pytiled_parser.parsers.tmx import layer as xml_layer
from pytiled_parser.parsers.tmx import properties as xml_properties

_XML_LAYERS = ("layer", "objectgroup", "imagelayer", "group")
_LINES = ("polyline", "polygon")
_CONVERTED = ("color", "file", "float")
"""Others stay as written: the library would round an int, and take a mistyped bool as false."""


class Node(ABC):
    """A map, or any part of one. What is malformed raises one of `MALFORMED`."""

    def __init__(self, raw: Any) -> None:
        self.raw = raw

    def text(self, key: str, default: str = "") -> str:
        return str(self.raw.get(key, default))

    def whole(self, key: str, default: int | None = None) -> int:
        if (value := self.raw.get(key, default)) is None:
            raise ValueError(f"a {key} is missing")
        return int(value)

    def properties(self) -> dict[str, Any]:
        """A colour is `#aarrggbb`, a file a `Path`, and one that is left blank is `""`."""
        found = dict(self._properties())
        for name, value in found.items():
            if isinstance(value, Color):
                found[name] = f"#{bytes([value.alpha, *value[:3]]).hex()}"
        return found

    @abstractmethod
    def _properties(self) -> Iterator[tuple[str, Any]]: ...

    @property
    @abstractmethod
    def kind(self) -> str:
        """As XML calls it."""

    @abstractmethod
    def parts(self, kind: str) -> list["Node"]: ...

    @abstractmethod
    def storage(self) -> tuple["Node", list["Node"]]:
        """Of a tile layer: what holds its encoding and data, and its chunks."""

    @abstractmethod
    def data(self) -> Any: ...

    @abstractmethod
    def rows(self, width: int, encoding: str, compression: str) -> list[list[int]]:
        """Of what holds data."""

    @abstractmethod
    def points(self) -> list[tuple[float, float]]:
        """Of an object that is a point, a polyline or a polygon: in pixels from its place."""


class _Xml(Node):
    @property
    def kind(self) -> str:
        return str(self.raw.tag)

    def parts(self, kind: str) -> list[Node]:
        return [_Xml(e) for e in self.raw if e.tag in (_XML_LAYERS if kind == "layer" else [kind])]

    def _properties(self) -> Iterator[tuple[str, Any]]:
        for each in self.raw.findall("properties/property"):
            name, alone = each.attrib["name"], Element("properties")
            alone.append(each)
            if each.get("type") == "class":
                yield name, _Xml(each).properties()
            elif (text := each.get("value", each.text or "")) and each.get("type") in _CONVERTED:
                yield name, xml_properties.parse(alone)[name]
            else:
                yield name, text

    def storage(self) -> tuple[Node, list[Node]]:
        [data] = self.parts("data") or [_Xml(Element("data"))]
        return data, data.parts("chunk")

    def data(self) -> str:
        plain = ",".join(tile.text("gid", "0") for tile in self.parts("tile"))
        return plain or (self.raw.text or "").strip()

    def rows(self, width: int, encoding: str, compression: str) -> list[list[int]]:
        layer = Element("layer", width=str(width), height="0")
        layer.append(Element("data", encoding=encoding, compression=compression))
        layer[0].text = self.data()
        return _rows(xml_layer.parse(layer, "utf-8"))

    def points(self) -> list[tuple[float, float]]:
        lines = (line.text("points") for kind in _LINES for line in self.parts(kind))
        pairs = (pair.split(",") for pair in next(lines, "0,0" * len(self.parts("point"))).split())
        return [(float(x), float(y)) for x, y in pairs]


class _Json(Node):
    @property
    def kind(self) -> str:
        return self.text("type", "map").replace("tilelayer", "layer")

    def parts(self, kind: str) -> list[Node]:
        parts = self.raw.get(f"{kind}s", [])
        if isinstance(parts, dict):  # Before Tiled 1.2, tiles were filed by number.
            parts = [{"id": number, **part} for number, part in parts.items()]
        return list(map(_Json, parts))

    def _properties(self) -> Iterator[tuple[str, Any]]:
        written = self.raw.get("properties", [])
        if isinstance(written, dict):  # And properties had no types.
            written = [{"name": name, "value": value} for name, value in written.items()]
        for each in written:
            kind, value = each.get("type"), each["value"]
            if value != "" and kind in _CONVERTED:
                [value] = json_properties.parse([each]).values()
            yield str(each["name"]), float(value) if kind == "float" else value

    def storage(self) -> tuple[Node, list[Node]]:
        return self, self.parts("chunk")

    def data(self) -> Any:
        return self.raw.get("data", "")

    def rows(self, width: int, encoding: str, compression: str) -> list[list[int]]:
        layer: Any = {"type": "tilelayer", "name": "", "opacity": 1, "visible": True, "height": 0}
        layer |= {"width": width, "data": self.data(), "compression": compression}
        layer["encoding"] = encoding if encoding == "base64" else None
        return _rows(json_layer.parse(layer, "utf-8"))

    def points(self) -> list[tuple[float, float]]:
        if self.raw.get("point"):
            return [(0.0, 0.0)]
        return [(float(p["x"]), float(p["y"])) for kind in _LINES for p in self.raw.get(kind, [])]


MALFORMED = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)


def parse(text: str) -> Node:
    """Raises `SyntaxError` as well, for XML."""
    if not text.strip():
        raise ValueError("the file is empty")
    if text.lstrip().startswith("{"):
        return _Json(json.loads(text))
    if "<!ENTITY" in text:
        raise ValueError("it declares an XML entity, which Tiled never does")
    return _Xml(fromstring(text.lstrip()))


def _rows(layer: Layer) -> list[list[int]]:
    assert isinstance(layer, TileLayer)
    return layer.data or []
