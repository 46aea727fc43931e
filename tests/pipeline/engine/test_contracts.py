import io

import pytest
from PIL import Image

from nightcat.session.assets import Assets
from nightcat_maze.catalogue import MODELS
from nightcat_maze.level import Level
from nightcat_pipeline.engine.contracts import MOST_BYTES, blank_layers, breaches, over_budget
from nightcat_pipeline.engine.manifest import FileRecord, JobRecord, LevelRecord, Manifest
from nightcat_pipeline.engine.recipe import Recipe
from nightcat_pipeline.scenery_jobs import level_jobs
from support.toy_project import glb

LIGHTMAP = "levels/a/light_0_0.png"


def png(colour, mode="RGB"):
    file = io.BytesIO()
    Image.new(mode, (8, 8), colour).save(file, "PNG")
    return file.getvalue()


def animated(clips, node=1):
    channels = [{"target": {"node": node, "path": "rotation"}}]
    animations = [{"name": name, "channels": channels} for name in clips]
    return glb(skins=[{"joints": [1]}], animations=animations)


def with_triangles(count):
    return glb(indices=(0, 1, 2) * count)


GOOD = [
    ("models/cat.glb", animated(MODELS["cat"].clips)),
    ("models/sparkle.glb", with_triangles(MODELS["sparkle"].triangles)),
    ("models/kit.glb", glb(attributes={"TEXCOORD_1": 0})),
    ("levels/a/level.glb", glb(nodes=[{"name": "floor"}], meshes=[])),
    (LIGHTMAP, png((9, 0, 0))),
]
BAD = [
    ("models/cat.glb", animated(["idle", "walk"]), "lacks the clip 'pounce'"),
    ("models/cat.glb", animated(MODELS["cat"].clips, node=0), "the plain node 'Body'"),
    ("models/sparkle.glb", with_triangles(MODELS["sparkle"].triangles + 1), "over its budget"),
    ("models/signpost.glb", glb(), "lacks the part 'arrow'"),
    ("models/kit.glb", glb(), "no second UV set on the mesh 'Body'"),
    ("models/fish.glb", glb(nodes=[]), "has no triangles"),
    ("models/fish.glb", glb()[:-4], "is not a whole .glb file"),
    ("models/fish.glb", b"<html>", "is not a whole .glb file"),
    ("models/fish.glb", glb(extensionsUsed=["KHR_draco_mesh_compression"]), "KHR_draco"),
    ("models/fish.glb", glb(materials=[{"occlusionTexture": {}}]), "occlusion texture"),
    ("models/fish.glb", glb(images=[{"uri": "scales.png"}]), "the separate file scales.png"),
    ("models/fish.glb", glb(primitive={"mode": 1}), "lines"),
    ("models/fish.glb", glb(skins=[{"joints": list(range(49))}]), "49 bones"),
    ("models/crypt_far.glb", glb(), "no second UV set"),
    (LIGHTMAP, png(200, "L"), "is not RGB"),
    (LIGHTMAP, png((9, 0, 0))[:-20], "is not a whole .png file"),
    ("sounds/hit.flac", b"fLaC and no more", "is not a whole .flac file"),
]


@pytest.mark.parametrize(("place", "data"), GOOD, ids=[case[0] for case in GOOD])
def test_a_file_that_meets_its_contract_passes(place, data):
    assert breaches(place, data) == []


@pytest.mark.parametrize(("place", "data", "message"), BAD, ids=[case[2] for case in BAD])
def test_each_breach_is_named(place, data, message):
    [breach] = breaches(place, data)
    assert breach.startswith(place)
    assert message in breach


@pytest.mark.parametrize(
    ("size", "layout", "over"),
    [(MOST_BYTES, None, False), (MOST_BYTES + 1, None, True), (MOST_BYTES + 1, {}, False)],
)
def test_the_size_budget_binds_only_what_ships(size, layout, over):
    manifest = Manifest(
        files={LIGHTMAP: FileRecord("", size)},
        levels={"a": LevelRecord("", "final", layout)},
        jobs={"bake": JobRecord(Recipe({}), {"light.png": LIGHTMAP}, "a", (), {})},
    )
    assert bool(over_budget(manifest)) == over


@pytest.mark.parametrize(
    ("mode", "chunk", "colour", "blank"),
    [
        ("night-cat", "0,0", (9, 0, 0), []),
        ("night-cat", "0,0", (0, 9, 9), ["moon"]),
        ("night-cat", "1,1", (9, 0, 9), ["candles"]),
        ("night-cat", "3,1", (9, 9, 0), ["gate"]),
        ("ghost-maze", "0,0", (0, 0, 0), []),
        ("ghost-maze", "1,1", (0, 9, 0), []),
        ("ghost-maze", "1,1", (0, 0, 0), ["candles"]),
        ("ghost-maze", "2,1", (0, 9, 9), ["moon"]),
    ],
)
def test_a_lightmap_is_blank_only_where_a_light_shines(mode, chunk, colour, blank):
    level = Level(("#" * 13, "#S..*.L....G#", "#" * 13), mode=mode)
    themed = Assets.find().for_level(level).themed(level)
    [job] = [job for job in level_jobs("a", themed, "draft") if job.name.endswith(chunk)]
    found = blank_layers(job, dict.fromkeys(job.outputs.values(), png(colour)))
    assert [sentence.split()[5] for sentence in found] == blank
