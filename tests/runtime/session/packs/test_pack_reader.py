import random
import struct
import tempfile
import tracemalloc
import zipfile
from pathlib import Path

import pytest

from nightcat.games.registry import open_level
from nightcat.session.assets import Assets
from nightcat.session.glb import Glb
from nightcat.session.packs import index as limits
from nightcat.session.packs.files import art_of
from nightcat.session.packs.index import INDEX, PackError
from nightcat.session.packs.writer import START
from nightcat_maze.problems import LevelError
from support.packs import CAT, TEXT, rewrite, write_pack

FORMAT_1 = Path(__file__).with_name("format-1.nightcat")
"""Written by `nightcat-assets pack`, and never made again."""


@pytest.fixture
def pack(tmp_path):
    return write_pack(tmp_path / "winter.nightcat")


def test_a_format_1_pack_opens_with_its_theme():
    level = open_level(FORMAT_1).level
    assert (level.name, level.idea, level.rows) == ("Frost", "Ice keeps no secrets.", ("#SG",))
    assets = Assets.find().for_level(level)
    assert (assets.theme.name, assets.theme.scenery.props) == ("winter", ("statue",))
    assert Glb.parse(assets.model("statue").read_bytes()).triangles() == 4
    assert assets.style("light")["candle"][2] == 1
    assert assets.pack.file("levels/frost/light_0_0.png").is_file()
    assert FORMAT_1.read_bytes().startswith(START)


def add(pack, name, data=b"x", **fields):
    entry = zipfile.ZipInfo(name)
    for field, value in fields.items():
        setattr(entry, field, value)
    with zipfile.ZipFile(pack, "a") as archive:
        archive.writestr(entry, data)


def patch_last_entry(pack, offset, data):
    """In the zip's list of files."""
    content = bytearray(pack.read_bytes())
    at = content.rindex(b"PK\x01\x02") + offset
    content[at : at + len(data)] = data
    pack.write_bytes(content)


def with_model(**tree):
    return lambda pack: write_pack(pack, files={CAT: Glb(tree, b"").to_bytes()})


def with_index(**fields):
    return lambda pack: rewrite(pack, lambda index: index.update(fields))


def with_theme(change):
    return lambda pack: rewrite(pack, lambda index: change(index["themes"]["own.winter"]))


def many_entries(pack):
    entry = b"PK\x01\x02".ljust(46, b"\0")
    directory = entry * 200_000
    end = struct.pack("<4s8xIIH", b"PK\x05\x06", len(directory), 0, 0)
    pack.write_bytes(directory + end)


HUGE_PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", 50_000, 50_000)
FAULTS = {
    "empty": (lambda p: p.write_bytes(b""), "cut short"),
    "truncated": (lambda p: p.write_bytes(p.read_bytes()[:-50]), "cut short"),
    "text": (lambda p: p.write_text("<html>"), "not a zip"),
    "another zip": (lambda p: rewrite(p, files={INDEX: None}), "not a Night Cat Maze pack"),
    "encrypted": (lambda p: patch_last_entry(p, 8, b"\x01"), "encrypted"),
    "bzip2": (lambda p: add(p, "a.png", compress_type=zipfile.ZIP_BZIP2), "compressed in a way"),
    "newer": (with_index(format=2, levels="new"), "newer format.*Update the game"),
    "no levels": (with_index(levels=[]), "cannot be read"),
    "deep index": (lambda p: rewrite(p, files={INDEX: "[" * 100_000}), "cannot be read"),
    "many levels": (lambda p: write_pack(p, {f"l{n}": TEXT for n in range(101)}), "100 levels"),
    "many entries": (many_entries, "20,000 files"),
    "large": (lambda p: patch_last_entry(p, 24, struct.pack("<I", 2**31)), "400 MB when unpacked"),
    "large file": (lambda p: patch_last_entry(p, 24, struct.pack("<I", 2**27)), "100 MB in"),
    "large picture": (lambda p: write_pack(p, files={"images/a.png": HUGE_PNG}), "8192 pixels"),
    "up": (lambda p: add(p, "../escaped.png"), "outside itself"),
    "up on Windows": (lambda p: add(p, "models\\..\\..\\escaped.png"), "outside itself"),
    "absolute": (lambda p: add(p, str(p.with_name("escaped.png"))), "outside itself"),
    "drive": (lambda p: add(p, "C:escaped.png"), "outside itself"),
    "theme's file": (with_theme(lambda t: t["files"].update(a="../a.glb")), "outside itself"),
    "theme's parts": (with_theme(lambda t: t["scenery"].update(parts={"wall": 10**9})), "theme"),
    "link": (lambda p: add(p, "models/a.glb", external_attr=0o120777 << 16), "symbolic link"),
    "twice": (lambda p: add(p, CAT), "twice"),
    "code": (lambda p: write_pack(p, files={"models/a.py": b"x"}), "only models, pictures"),
    "device": (lambda p: write_pack(p, files={"models/nul.glb": b"x"}), "only models, pictures"),
    "unlisted": (lambda p: add(p, "models/a.glb"), "not a file that its index lists"),
    "lacking": (lambda p: rewrite(p, files={CAT: None}), "lacks"),
    "hash": (lambda p: rewrite(p, lambda i: i["files"][CAT].update(sha256="0" * 64)), "its hash"),
    "not a model": (lambda p: write_pack(p, files={CAT: b"solid"}), "is not a model"),
    "buffer": (with_model(buffers=[{"uri": "../a.bin"}]), "refers to another file"),
    "image": (with_model(images=[{"uri": "a.png"}]), "refers to another file"),
}


@pytest.mark.filterwarnings("ignore:Duplicate name")
@pytest.mark.parametrize("fault", FAULTS)
def test_a_bad_pack_is_refused_with_its_cause_and_nothing_escapes(pack, monkeypatch, fault):
    spoil, cause = FAULTS[fault]
    spoil(pack)
    monkeypatch.setattr(tempfile, "tempdir", str(pack.parent))
    for use in (open_level, art_of):
        with pytest.raises(PackError, match=f"winter.nightcat: .*{cause}"):
            use(pack)
    assert [path for path in pack.parent.rglob("*") if path.is_file()] == [pack]


def test_a_file_that_is_larger_than_its_headers_say_is_not_unpacked(pack):
    rewrite(pack, lambda index: index["files"][CAT].update(bytes=9), {CAT: bytes(50_000_000)})
    patch_last_entry(pack, 24, struct.pack("<I", 9))
    tracemalloc.start()
    try:
        with pytest.raises(PackError, match="damaged"):
            open_level(pack)
        assert tracemalloc.get_traced_memory()[1] < 5 * limits.MEGABYTE
    finally:
        tracemalloc.stop()


def test_any_damage_is_refused_or_harmless(tmp_path):
    whole, level, rng = FORMAT_1.read_bytes(), open_level(FORMAT_1).level, random.Random(1)
    refused = 0
    for number in range(400):
        data = bytearray(whole)
        # Half of it in the zip's list of files, which is at the end.
        data[rng.randrange(-900 if number % 2 else 0, 0 if number % 2 else len(data))] ^= (
            1 << rng.randrange(8)
        )
        (path := tmp_path / f"{number}.nightcat").write_bytes(data)
        try:
            assert open_level(path).level == level
        except PackError:
            refused += 1
    assert refused > 200


def test_a_pack_means_its_first_level_and_a_colon_names_another(tmp_path):
    levels = {"b": TEXT, "a": 'grid = "SG"', "fast": 'grid = "SG"\nrules = { cat_speed = 99 }'}
    pack = write_pack(tmp_path / "renamed.zip", levels)
    assert open_level(pack).level.name == "Frost"
    assert open_level(f"{pack}:a").level.rows == ("SG",)
    with pytest.raises(LevelError, match=r"no level 'c'\. Choose from: b, a"):
        open_level(f"{pack}:c")
    with pytest.raises(LevelError, match="cat_speed"):
        open_level(f"{pack}:fast")


def test_a_packs_art_is_for_its_own_levels_alone(tmp_path):
    blue = write_pack(tmp_path / "blue.nightcat", {"night-cat": TEXT})
    red = write_pack(tmp_path / "red.nightcat", candle=(1.0, 0.0, 0.0))
    usual = assets = Assets.find()
    for pack, candle in ((blue, [0, 0, 1]), (red, [1, 0, 0])):
        assets = assets.for_level(open_level(pack).level)
        assert list(assets.style("light")["candle"]) == candle
        assert assets.model("cat").is_relative_to(art_of(pack).folder)
    assert assets.for_level(open_level("night-cat").level) == usual


def test_art_is_unpacked_once_follows_an_update_and_outlives_removal(pack):
    first = art_of(pack)
    assert art_of(pack) is first
    write_pack(pack, candle=(0.25, 0.25, 0.25))
    second = art_of(pack)
    assert second.manifest != first.manifest
    pack.unlink()
    assert art_of(pack) is second
