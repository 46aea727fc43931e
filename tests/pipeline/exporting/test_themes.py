"""Every theme and game is exported as the game draws it, hand-made textures included."""

import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from nightcat.cli.outputs import as_png
from nightcat.desktop.studio import offscreen_context, photograph, whole_level
from nightcat.games.registry import MODES, plugin_of
from nightcat.session.assets import Assets
from nightcat.session.glb import Glb
from nightcat.session.settings import Settings
from nightcat.sim.core import Setup
from nightcat_maze.files import load_level
from nightcat_maze.theme_folders import shipped_themes
from nightcat_pipeline.exporting.document import VERTICES, Document
from nightcat_pipeline.exporting.halos import COLOUR, LIFE
from nightcat_pipeline.exporting.level import export_level
from support import viewer
from support.exports import SIZE, differences
from support.themes import write_theme

pytestmark = pytest.mark.gl
GRID = 'grid = """\n#########\n#S..*..F#\n#.##.#..#\n#..C...G#\n#########\n"""\n'
CASES = [(theme, "night-cat") for theme in shipped_themes()]
CASES += [("crypt", "ghost-maze"), ("graveyard", "maze-escape")]


def compared(folder, text, build=None):
    """The export's tree, three.js's picture, and how that differs from the game's."""
    (folder / "level.toml").write_text(text)
    level, assets = load_level(folder / "level.toml"), Assets.find(build)
    (path := folder / "out/scene.glb").parent.mkdir()
    path.write_bytes(export_level(level, assets))
    viewer.validate(path.parent)
    with offscreen_context(assets, SIZE) as context:
        context.settings = replace(Settings(), steady_light=True, reduced_motion=True)
        game = MODES[level.mode].new_game(Setup(level))
        world = whole_level(context, plugin_of(level.mode), game)
        for sprites in world.scene.sprites:
            sprites.table[sprites.table[:, LIFE] > 0, COLOUR] = 0  # An export has no particles.
        for model in world.scene.models:
            model.spin_seconds = 0  # Nor does a prop turn.
        overview = photograph(world)
    [drawn] = viewer.draw(path, SIZE)
    drawn.save(folder / "drawn.png")
    overview.save(folder / "game.png")
    found = differences(drawn, overview, world.scene.vignette)
    return Glb.parse(path.read_bytes()), np.asarray(drawn, int), found


@pytest.mark.parametrize(("theme", "mode"), CASES)
@pytest.mark.long
def test_each_shipped_theme_and_game(tmp_path, theme, mode):
    glb, _, found = compared(tmp_path, f'theme = "{theme}"\nmode = "{mode}"\n{GRID}')
    assert found.mean() < 4
    assert np.quantile(found, 0.95) < 12
    names = {node.get("name") for node in glb.all("nodes")}
    assert {"night-cat": "cat", "ghost-maze": "blinky", "maze-escape": "portal"}[mode] in names


def card(picture, *, lying, glow=None, mode="OPAQUE"):
    """A textured square of two triangles."""
    file, uvs = Document(), np.array([(0, 1), (1, 1), (1, 0), (0, 0)], float)
    across, up, flat = 2.8 * uvs[:, 0] - 1.4, 2.8 - 2.8 * uvs[:, 1], np.zeros(4)
    points = np.column_stack([across, flat, -up] if lying else [across, up, flat])

    def texture(pixels):
        view = file.view(as_png(Image.fromarray(pixels.astype(np.uint8))))
        image = file.add("images", {"bufferView": view, "mimeType": "image/png"})
        return {"index": file.add("textures", {"source": image})}

    factors = {"baseColorTexture": texture(picture), "metallicFactor": 0}
    material = {"pbrMetallicRoughness": factors, "alphaMode": mode, "doubleSided": True}
    if glow is not None:
        material |= {"emissiveTexture": texture(glow), "emissiveFactor": [1, 1, 1]}
    columns = {"POSITION": points, "TEXCOORD_0": uvs}
    part = {
        "attributes": {name: file.accessor(rows, VERTICES) for name, rows in columns.items()},
        "indices": file.triangles(np.array([0, 1, 2, 0, 2, 3])),
        "material": file.add("materials", material),
    }
    mesh = file.add("meshes", {"primitives": [part]})
    file.add("scenes", {"nodes": [file.add("nodes", {"mesh": mesh})]})
    return file.to_bytes()


@pytest.mark.blender
def test_hand_made_textures_cut_outs_glow_and_a_coloured_lamp(tmp_path):
    rows, columns = np.mgrid[:32, :32, :1][:2]
    stone = np.where((rows // 8 + columns // 8) % 2, (70, 80, 100), (40, 48, 60))
    ring = np.where(
        np.hypot(rows - 15.5, columns - 15.5) > 11, (200, 180, 40, 255), (255, 0, 255, 0)
    )
    write_theme(
        tmp_path / "dungeon",
        "[air]\nmist_density = 0",  # An export can tint a texture with mist, but cannot veil it.
        floor=card(stone, lying=True),
        wall=card(stone, lying=False),
        hoop=card(ring, lying=False, mode="MASK"),
        rune=card(stone, lying=False, glow=np.where(columns < 16, (0, 255, 0), 0)),
    )
    legend = """
    r = { prop = "hoop", turn = 0 }
    u = { prop = "rune", turn = 0 }
    b = { prop = "shrine", lamp = "#2060ff" }
    """
    text = f'theme = "dungeon"\n{GRID.replace("#S..*..F#", "#S.u*rbF#")}[legend]\n{legend}'
    (tmp_path / "level.toml").write_text(text)
    words = ["build", "level.toml", "--only=theme:*", "--cache=cache"]
    subprocess.run([sys.executable, "-m", "nightcat_pipeline", *words], cwd=tmp_path, check=True)
    glb, drawn, found = compared(tmp_path, text, tmp_path / "build")
    assert found.mean() < 4
    assert np.quantile(found, 0.99) < 25
    assert {"MASK", "BLEND"} <= {material["alphaMode"] for material in glb.all("materials")}
    red, green, blue = drawn.transpose(2, 0, 1)
    assert ((green > 200) & (red < 150) & (blue < 150)).sum() > 100, "The rune glows."
    assert ((red > 1.5 * blue) & (green > 1.5 * blue))[:, SIZE[0] // 2 :].sum() > 100, "The hoop."
    assert not ((red > 150) & (blue > 150) & (green < 40)).any(), "The hoop's hole is clear."
