"""The folder that `make web-dist` writes, and the sources that it is made from."""

import json
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

import pytest

from nightcat.games.registry import MODES
from nightcat.session.assets import Assets
from nightcat_maze.files import shipped_levels
from nightcat_maze.theme_folders import shipped_themes

TOP = Path(__file__).parents[2]
WEB = TOP / "runtime" / "web"
MAKE_WEB = [sys.executable, TOP / "packaging" / "make_web.py", "--out"]
MOST_FILES_ON_ITCH = 1000


def test_the_typescript_names_no_game_level_theme_or_model():
    models = {Path(name).stem for name in Assets.find().names() if name.startswith("models/")}
    names = {*MODES, *shipped_levels(), *shipped_themes(), *models}
    code = "".join(path.read_text("utf-8") for path in (WEB / "src").rglob("*.ts"))
    assert names & set(re.findall(r"""["'`]([\w-]+)["'`]""", code)) == set()
    assert '"soften"' in code


def test_every_package_is_pinned_and_no_lock_names_a_registry():
    wanted = json.loads((WEB / "package.json").read_text("utf-8"))
    versions = (wanted["dependencies"] | wanted["devDependencies"]).values()
    assert all(re.fullmatch(r"[\d.]+", version) for version in versions)
    locked = json.loads((WEB / "package-lock.json").read_text("utf-8"))["packages"]
    assert all("integrity" in each and "resolved" not in each for n, each in locked.items() if n)
    pins = set(
        re.findall(r"^[^#\s].*", (WEB / "requirements.txt").read_text("utf-8"), re.MULTILINE)
    )
    desktop = set((TOP / "requirements.lock").read_text("utf-8").splitlines())
    assert [pin.partition("==")[0] for pin in pins - desktop] == ["numpy"]


@pytest.mark.gl
@pytest.mark.long
def test_making_it_again_gives_the_same_site_serves_it_and_spares_other_files(site, tmp_path):
    out = shutil.copytree(site, tmp_path / "web")
    listing = json.loads((out / "release.json").read_text())
    listing["files"].append("files/old.bin")
    (out / "release.json").write_text(json.dumps(listing))
    for name in ("files/old.bin", "CNAME"):
        (out / name).write_text("mine")
    with subprocess.Popen(
        [*MAKE_WEB, out, "--serve", "--port", "0"],
        stdout=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as server:
        try:
            said = server.stdout.readline() + server.stdout.readline()
            with urlopen(re.search(r"http://127\.0\.0\.1:\d+/", said)[0]) as answer:
                assert answer.read() == (site / "index.html").read_bytes()
        finally:
            server.send_signal(signal.SIGINT)
    assert server.returncode == 130

    def names(folder):
        return {path.relative_to(folder).as_posix() for path in folder.rglob("*")}

    assert names(out) == names(site) | {"CNAME"}
    assert len(names(site)) < MOST_FILES_ON_ITCH


@pytest.mark.gl
def test_it_writes_over_no_page_that_it_did_not_write(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    done = subprocess.run([*MAKE_WEB, tmp_path], capture_output=True, text=True)
    assert (done.returncode, "is not from this command" in done.stderr) == (1, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
