"""Getting the game into a browser, keeping it there, and all that can go wrong on the way."""

import base64
import json
import shutil

import pytest
import zstd
from benchmarks.browser import wait_for_title, wait_until_kept
from benchmarks.web import MOST_GROWTH, MOST_MEGABYTES, megabytes_before_play, memory_growth

from support.packs import write_pack
from support.tiled_maps import Map
from support.web import release_of

pytestmark = [pytest.mark.gl, pytest.mark.long]

NO_WEBGL = "HTMLCanvasElement.prototype.getContext = () => null"


def forgive(player, words):
    """The browser itself reports a request that fails."""
    assert player.complaints
    player.complaints[:] = [each for each in player.complaints if words not in each]


def test_the_game_that_needs_most_is_within_its_bytes(browser, host, site):
    assert 10 < megabytes_before_play(browser, host, "?game=nine-lives") <= MOST_MEGABYTES
    files = release_of(site)["files"]
    assert files["bundle levels/night-1"]["url"] in host.asked
    assert files["bundle levels/night-2"]["url"] not in host.asked


def test_a_failed_download_can_be_tried_again_or_given_up(visit, host, site):
    files = release_of(site)["files"]
    host.refused = {files["bundle code"]["url"]: 503, files["bundle kits/crypt"]["url"]: 503}
    player = visit(ready=False)
    player.covered_by("A download failed")
    assert player.page.get_by_role("img", name="Night Cat Maze").is_visible()
    del host.refused[files["bundle code"]["url"]]
    player.button("Try again").click(force=True)
    wait_for_title(player.page)
    player.wait(1)

    player.button("Ghost Maze").click(force=True)
    player.covered_by("Check your connection")
    player.button("Cancel").click(force=True)
    player.wait(0.6)
    assert "8 relics" in player.text()
    host.refused = {}
    player.press("Ghost Maze")
    assert player.python("program.app.config.setup.level.mode") == "ghost-maze"
    forgive(player, "503")


def test_after_one_visit_it_plays_offline_and_a_new_release_replaces_it(
    visit, host, site, tmp_path
):
    player = visit()
    page, context = player.page, player.page.context
    player.press("Play")
    wait_until_kept(page, whole=True)

    host.refused = {"": 503}
    context.set_offline(True)
    page.goto(f"{host.address}?level=night-8")
    wait_for_title(page)
    player.wait(1)
    player.press("Play")
    assert "Fish: 0/" in player.text()

    old, new = release_of(site), shutil.copytree(site, tmp_path / "new")
    gone, come = old["files"]["bundle levels/night-9"]["url"], "files/0123456789abcdef.bin"
    (new / gone).rename(new / come)
    text = (new / "index.html").read_text("utf-8").replace(gone, come).replace(old["id"], "next")
    (new / "index.html").write_text(text, "utf-8")
    host.folder, host.refused = new, {}
    host.asked.clear()
    context.set_offline(False)
    player.reload()
    wait_until_kept(page, whole=True)
    for _ in range(100):
        if not page.evaluate("url => caches.match(url).then(Boolean)", gone):
            break
        page.wait_for_timeout(100)
    assert not page.evaluate("url => caches.match(url).then(Boolean)", gone)
    assert [name for name in host.asked if name.endswith((".bin", ".flac"))] == [come]


def test_it_can_be_installed(browser, host, tmp_path):
    """A private window is refused before anything else is looked at, so this has a profile."""
    with browser.browser_type.launch_persistent_context(
        tmp_path, executable_path=shutil.which("chromium")
    ) as context:
        page = context.new_page()
        page.add_init_script(NO_WEBGL)  # There is no need to start the game.
        page.goto(host.address)
        session = context.new_cdp_session(page)
        assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []


def test_with_no_webgl_2_it_says_so_before_fetching_the_game(visit, host):
    player = visit(script=NO_WEBGL, ready=False)
    player.covered_by("This browser has no WebGL 2")
    assert player.button("Reload").is_visible()
    assert not any(name.endswith(".bin") for name in host.asked)


def test_bad_links_bad_files_and_a_lost_context_each_leave_a_way_on(visit, host, tmp_path):
    player = visit("?level=cloyster")
    page = player.page
    assert "cloister" in player.said("This link cannot be used", "alert")

    cut_short = write_pack(tmp_path / "a.nightcat").read_bytes()[:2000]
    for name, data, words in (
        ("a_toml", b'grid = "S.%.G"', "a.toml:1:"),
        ("a_replay", b"nightcat-replay 2 99", "a.replay is cut short"),
        ("a_nightcat", cut_short, "This pack is cut short"),
        ("a_png", b"\x89PNG\r\n\x1a\n" + bytes(200), "a.png"),
    ):
        player.drop(**{name: data})
        assert "Traceback" not in player.said(words, "alert")
    assert player.python("[e.name for e in program.app.library.entries() if not e.shipped]") == []

    tiled = Map(tmp_path / "hall.tmj")
    tileset, layer = tiled.export_tileset("set.tsj"), tiled.layers[0]
    cells = b"".join(number.to_bytes(4, "little") for number in layer["data"])
    packed = base64.b64encode(zstd.compress(cells)).decode()
    layer.update(data=packed, encoding="base64", compression="zstd")
    player.drop(hall_tmj=json.dumps(tiled.json).encode(), set_tsj=json.dumps(tileset).encode())
    player.until("program.app.config.setup.level.name == 'Hall'")
    player.wait(0.6)

    player.press("Maze of the day")
    player.press("Share")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.press("Copy link")
    player.said("The link is copied")
    seed = player.python("program.app.config.setup.seed")
    assert page.evaluate("navigator.clipboard.readText()") == (
        f"{host.address}?game=night-cat&seed={seed}"
    )

    player.press("Back")
    player.press("Play")
    player.wait(2)
    player.python("program.app.canvas.set_visible(False)")
    before = player.picture()
    page.evaluate("game.renderer.three.forceContextLoss()")
    player.covered_by("The graphics were lost")
    assert player.python("program.app.phase") == "paused"
    page.evaluate("game.renderer.three.forceContextRestore()")
    page.wait_for_function("document.getElementById('cover').hidden", polling=50)
    player.wait(0)
    assert player.picture() == before


def test_restarts_and_switches_leave_memory_flat(browser, host):
    growth = memory_growth(browser, host)
    assert {name: pair for name, pair in growth.items() if pair[1] > MOST_GROWTH * pair[0]} == {}
