"""Lays out the web site. Every file but the TEXTS is named by its hash."""

import hashlib
import html
import io
import json
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from string import Template

import icon
import web_code

from nightcat.browser.bundles import SHARED, bundle_of, bundles_for
from nightcat.games.registry import MODES, default_level, open_level
from nightcat.session.assets import Assets
from nightcat.session.build import MANIFEST, Build
from nightcat_maze.modes import DEFAULT_MODE
from nightcat_pipeline.images.painter import render

FILES = "files"
TEXTS = ("index.html", "manifest.webmanifest", "worker.js", "licences.txt")
BUILD = "game/nightcat/build"
"""In Pyodide's own file system."""
LOGO = "images/logo_night_cat.png"
DESCRIPTION = "Four cartoon-horror maze games. Carry a lantern, and keep away from the cat."
COLOUR = "#0b0718"
ICON_SIDES = (192, 512)
LARGEST_ICON = 60_000
"""Bytes. Smaller images come with the code, so that none is ever seen to arrive."""
_HASH_DIGITS = 16


def write_site(site: Path, work: Path) -> None:
    build = Build.open(web_code.CHECKOUT / "build")
    code = web_code.compiled(work)
    bundles: dict[str, dict[str, bytes]] = defaultdict(dict)
    bundles["code"] = code.game | {f"{BUILD}/{MANIFEST}": json.dumps(build.manifest).encode()}
    contents = {"script": code.script, "python": code.interpreter, "library": _zip(code.library)}
    for place in build.manifest["files"]:
        data, path = build.file(place).read_bytes(), f"{BUILD}/{place}"
        is_icon = place.startswith("images/") and len(data) <= LARGEST_ICON
        if bundle := "icons" if is_icon else bundle_of(place):
            bundles[bundle][path] = data
        else:
            contents[f"/{path}"] = data
    contents |= {f"bundle {name}": _zip(files) for name, files in bundles.items()}
    icons = {f"icon-{side}.png": side for side in ICON_SIDES}
    contents |= {name: _icon(side) for name, side in icons.items()}

    (site / FILES).mkdir(parents=True)
    files, urls = {}, {}
    for name, data in contents.items():
        if not (suffix := PurePosixPath(name).suffix) or name.startswith("bundle "):
            # Here, as a host may not. Not by gzip, which some would take for their own and undo.
            suffix, data = ".bin", zlib.compress(data, zlib.Z_BEST_COMPRESSION)
        digest = hashlib.sha256(data).hexdigest()
        urls[name] = f"{FILES}/{digest[:_HASH_DIGITS]}{suffix}"
        (site / urls[name]).write_bytes(data)
        files[name] = {"url": urls[name], "bytes": len(data), "sha256": digest}
    first = open_level(default_level(DEFAULT_MODE) or "").level
    usual = bundles_for(Assets((build,)), first) - {SHARED}
    logo, title = f"/{BUILD}/{LOGO}", MODES[DEFAULT_MODE].title
    release = {
        "files": files,
        "start": [
            "python",
            "script",
            "library",
            *(f"bundle {n}" for n in ("code", "icons", SHARED)),
        ],
        "usual": [f"bundle {name}" for name in sorted(usual)],
        "linked": [logo, *icons],
    }
    template = (web_code.WEB / "index.html").read_text("utf-8")
    whole = json.dumps([release, template, code.loader, code.style])
    release["id"] = hashlib.sha256(whole.encode()).hexdigest()[:_HASH_DIGITS]
    page = Template(template).substitute(
        title=html.escape(title),
        description=html.escape(DESCRIPTION),
        colour=COLOUR,
        icon=urls[next(iter(icons))],
        logo=urls[logo],
        style=code.style,
        loader=code.loader,
        release=json.dumps(release, separators=(",", ":")).replace("<", "\\u003c"),
    )
    manifest = {
        "name": title,
        "description": DESCRIPTION,
        "start_url": "index.html",
        "display": "fullscreen",
        "background_color": COLOUR,
        "theme_color": COLOUR,
        "icons": [
            {"src": urls[n], "sizes": f"{s}x{s}", "type": "image/png"} for n, s in icons.items()
        ],
    }
    texts = page, json.dumps(manifest, indent=2), code.worker, web_code.licences()
    for name, text in zip(TEXTS, texts, strict=True):
        (site / name).write_text(text, "utf-8", newline="\n")


def _zip(files: Mapping[str, bytes]) -> bytes:
    """With no dates, so that it keeps its name. It is compressed later, whole, which is smaller."""
    whole = io.BytesIO()
    with zipfile.ZipFile(whole, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return whole.getvalue()


def _icon(side: int) -> bytes:
    file = io.BytesIO()
    render(icon.draw, side).save(file, "PNG")
    return file.getvalue()
