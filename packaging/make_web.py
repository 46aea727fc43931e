"""`make web` and `make web-dist`: the game as a static web site."""

import errno
import json
import shutil
import tempfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import click
from web_site import FILES, TEXTS, write_site

from nightcat.cli.running import run_cli
from nightcat.session.build import GENERATOR
from nightcat_maze.errors import UserError

LISTING = "release.json"
"""Names what was written, so that the next time removes that and nothing else."""
USUAL_PORT = 8000


class _Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def log_message(self, format: str, *args: object) -> None:
        pass


@click.command()
@click.option("--out", type=Path, default="dist/web", show_default=True, metavar="DIR")
@click.option("--serve", is_flag=True, help="Then serve it on this machine, until Ctrl-C.")
@click.option("--port", type=click.IntRange(0, 65535), help=f"[default: {USUAL_PORT}, if free]")
def command(out: Path, serve: bool, port: int | None) -> None:
    """Make the web site from build/ and the game's own Python."""
    before = _written_before(out)
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch, "site")
        write_site(site, Path(scratch, "work"))
        try:
            megabytes = _publish(site, out, before) / 1e6
        except OSError as error:
            raise UserError(
                f"Cannot write {out}: {error.strerror}. Choose another --out."
            ) from error
    click.echo(f"Wrote {out} ({megabytes:.0f} MB).")
    if serve:
        with _server(out, port) as server:
            click.echo(f"Play at http://127.0.0.1:{server.server_port}/ and stop with Ctrl-C.")
            server.serve_forever()


def _written_before(out: Path) -> set[str]:
    try:
        listing = json.loads((out / LISTING).read_bytes())
        if listing["generator"] == GENERATOR:
            return {name for name in listing["files"] if Path(name).parent.name in ("", FILES)}
    except (OSError, ValueError, LookupError, TypeError):
        pass
    for name in (LISTING, FILES, *TEXTS):
        if (out / name).exists():
            raise UserError(f"{out / name} is not from this command. Move it, or change --out.")
    return set()


def _publish(site: Path, out: Path, before: set[str]) -> int:
    """The page goes last, so that it never names a file that is not there yet."""
    paths = sorted(filter(Path.is_file, site.rglob("*")), key=lambda path: path.suffix == ".html")
    names = [path.relative_to(site).as_posix() for path in paths]
    (out / FILES).mkdir(parents=True, exist_ok=True)

    def record(listed: list[str]) -> None:
        (out / LISTING).write_text(json.dumps({"generator": GENERATOR, "files": listed}), "utf-8")

    record(sorted({*names, *before}))
    for name in names:
        shutil.copyfile(site / name, out / name)
    for name in before.difference(names):
        if (out / name).resolve().is_relative_to(out.resolve()):
            (out / name).unlink(missing_ok=True)
    record(names)
    return sum(path.stat().st_size for path in paths)


def _server(folder: Path, port: int | None) -> ThreadingHTTPServer:
    """The usual port comes first, as a browser keeps saved data by the address."""
    handler = partial(_Handler, directory=str(folder))
    try:
        return ThreadingHTTPServer(("127.0.0.1", USUAL_PORT if port is None else port), handler)
    except OSError as error:
        if port is None and error.errno == errno.EADDRINUSE:
            return _server(folder, 0)
        raise UserError(f"Cannot serve there: {error.strerror}. Choose another --port.") from error


if __name__ == "__main__":
    run_cli(command)
