"""The way to the page. Calls are queued and go over together, as each crossing is slow."""

from collections.abc import Callable
from itertools import count
from typing import Any, Protocol
from weakref import finalize

import msgspec
import numpy as np
from numpy.typing import NDArray

from nightcat.scene.backend import Texels
from nightcat.session.build import REBUILD, AssetError

Blob = bytes | memoryview


class Host(Protocol):
    """What the page does at once. `python.ts` has the same."""

    def receive(self, calls: str, blobs: list[Blob] | None) -> None: ...

    def decode_png(self, data: bytes) -> Any:
        """Its `width`, and its `pixels` as RGBA. The width of a damaged one is 0."""

    def storage(self, request: str) -> str: ...


class Page:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.ids = count(1)
        self._receive = host.receive  # Looking it up is a crossing too.
        self._calls: list[tuple[Any, ...]] = []
        self._blobs: list[Blob] = []
        self._handles: dict[int, int] = {}
        self._encode = msgspec.json.Encoder(enc_hook=lambda value: value.tolist()).encode

    def call(self, *call: Any) -> None:
        """A part of the page, its method, and the arguments."""
        self._calls.append(call)

    def blob(self, data: Blob | NDArray[Any]) -> dict[str, int]:
        """An argument that arrives as bytes. An array is copied, as it may change before then."""
        self._blobs.append(data.tobytes() if isinstance(data, np.ndarray) else data)
        return {"$blob": len(self._blobs) - 1}

    def handle(self, thing: object, send: Callable[[int], None]) -> int:
        """The number of something that the renderer keeps for as long as Python does."""
        if (number := self._handles.get(id(thing))) is None:
            send(number := next(self.ids))
            self._handles[id(thing)] = number
            finalize(thing, self._forget, id(thing))
        return number

    def flush(self) -> None:
        calls, blobs, self._calls, self._blobs = self._calls, self._blobs, [], []
        if calls:
            self._receive(self._encode(calls).decode(), blobs or None)

    def decode_png(self, data: bytes) -> Texels:
        """As RGBA, from the top row down."""
        image = self.host.decode_png(data)
        if not image.width:
            raise AssetError(f"A picture of this level is damaged. {REBUILD}")
        return np.frombuffer(image.pixels.to_bytes(), np.uint8).reshape(-1, image.width, 4)

    def _forget(self, address: int) -> None:
        self.call("renderer", "forget", self._handles.pop(address))
