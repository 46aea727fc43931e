"""Makes a pack's bytes, which are the same for the same contents."""

import io
import json
import zipfile
from collections.abc import Mapping

import msgspec

from nightcat.session.packs.index import INDEX, Index

_DATE = (2000, 10, 31, 0, 0, 0)
_UNIX, _PLAIN_FILE = 3, 0o100644 << 16
START = b"PK\x03\x04\x14\0\0\0\x08\0\0\0\x5f\x29"
"""How each pack begins: a zip's first header, as far as that date."""


def pack_bytes(index: Index, files: Mapping[str, bytes]) -> bytes:
    text = json.dumps(msgspec.to_builtins(index), indent=1, sort_keys=True)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in [(INDEX, text.encode()), *sorted(files.items())]:
            entry = zipfile.ZipInfo(name, _DATE)
            entry.create_system, entry.external_attr = _UNIX, _PLAIN_FILE
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()
