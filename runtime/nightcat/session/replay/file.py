"""A replay's file: one line that names the format and holds a checksum, then compressed JSON."""

import hashlib
import json
import re
import zlib
from collections.abc import Mapping

from nightcat.session.json_text import parse_json
from nightcat.session.replay.contents import FORMAT_WITH_BUTTONS, as_fields, from_fields
from nightcat.session.replay.model import MOST_TICKS, Replay
from nightcat.sim.core import ticks_in
from nightcat.sim.mode import Mode
from nightcat_maze.errors import UserError

FORMAT = FORMAT_WITH_BUTTONS
"""The newest. Every earlier one can be read."""
FORMAT_WITHOUT_BUTTONS = 2
"""Still written for a mode that has none, so that earlier releases can show its replays."""
SUFFIX = ".replay"
MEGABYTE = 1024 * 1024
MOST_BYTES = 4 * MEGABYTE
MOST_UNPACKED_BYTES = 32 * MEGABYTE
MAGIC = b"nightcat-replay "
_HEADER = re.compile(rb"([0-9]{1,9}) ([0-9]{1,9}) ([0-9a-f]{64})\n")
"""After the magic: the format, and the length and SHA-256 of all that follows."""
_ANOTHER_COPY = "Get another copy of it."


class ReplayError(UserError):
    """A replay that cannot be read, or cannot be written."""


def encode(replay: Replay) -> bytes:
    text = json.dumps(as_fields(replay), separators=(",", ":")).encode()
    body = zlib.compress(text)
    file_format = FORMAT_WITH_BUTTONS if replay.mode.buttons else FORMAT_WITHOUT_BUTTONS
    header = f"{file_format} {len(body)} {hashlib.sha256(body).hexdigest()}\n"
    data = MAGIC + header.encode() + body
    if replay.ticks > MOST_TICKS or len(text) > MOST_UNPACKED_BYTES or len(data) > MOST_BYTES:
        raise ReplayError(
            f"The run is too long to record: a replay holds {MOST_TICKS // ticks_in(60)} minutes "
            f"or {MOST_BYTES // MEGABYTE} MB."
        )
    return data


def decode(data: bytes, modes: Mapping[str, Mode]) -> Replay:
    """A refusal's message goes after the file's name."""
    file_format, body = _checked_body(data)
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(body, MOST_UNPACKED_BYTES).decode("ascii")
        if unpacker.unconsumed_tail:
            limit = MOST_UNPACKED_BYTES // MEGABYTE
            raise ReplayError(f"is too large: no replay unpacks to more than {limit} MB.")
        return from_fields(parse_json(text), modes, file_format)
    except (zlib.error, ValueError) as error:
        raise ReplayError(f"is not as the game wrote it: {error}. {_ANOTHER_COPY}") from error


def _checked_body(data: bytes) -> tuple[int, bytes]:
    """The format, and all that follows the first line."""
    if not MAGIC.startswith(data[: len(MAGIC)]):
        raise ReplayError("is not a Night Cat Maze replay. `nightcat records` lists yours.")
    version = re.match(rb"[0-9]{1,9}(?= )", data[len(MAGIC) :])
    if version and int(version[0]) > FORMAT:
        raise ReplayError("is from a newer version of the game. Update the game to watch it.")
    if len(data) > MOST_BYTES:
        raise ReplayError(f"is too large: no replay is more than {MOST_BYTES // MEGABYTE} MB.")
    header = _HEADER.match(data, len(MAGIC))
    body = data[header.end() :] if header else b""
    if b"\n" not in data or (header and len(body) < int(header[2])):
        raise ReplayError(f"is cut short. {_ANOTHER_COPY}")
    expected = (b"%d" % len(body), hashlib.sha256(body).hexdigest().encode())
    if not header or header[1].startswith(b"0") or header.group(2, 3) != expected:
        raise ReplayError(f"has been altered or damaged: its checksum is wrong. {_ANOTHER_COPY}")
    return int(header[1]), body
