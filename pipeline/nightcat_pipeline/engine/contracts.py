"""What each file must be for the game to show it as its maker meant."""

import io
from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from pathlib import PurePosixPath

from PIL import Image

from nightcat.session.glb import MALFORMED, TRIANGLES, Glb
from nightcat_blend.bake.spec import BakeSpec
from nightcat_blend.job import Job
from nightcat_maze.catalogue import KITS, MODELS
from nightcat_maze.scenery.lighting import Layer
from nightcat_maze.scenery.neighbourhood import Neighbourhood
from nightcat_maze.scenery.terrain import CHUNK_CELLS
from nightcat_maze.space import CELL_SIZE
from nightcat_maze.theme_folders import OWN
from nightcat_pipeline.engine.manifest import Manifest

MEGABYTE = 1_000_000
MOST_BYTES = 35 * MEGABYTE
"""For all that ships with the game."""
MOST_BONES = 48
"""The size of the skinning shader's table."""
_KITS = {f"{kit}{form}" for kit in KITS.values() for form in ("", "_far")}
_LIGHTMAP = "levels/*/light_*.png"
_LOST_EXTENSIONS = {
    "KHR_materials_emissive_strength": "Keep emission at strength 1",
    "EXT_mesh_gpu_instancing": "Use linked meshes",
    "EXT_texture_webp": "Use PNG or JPEG",
    "KHR_texture_basisu": "Use PNG or JPEG",
    "KHR_draco_mesh_compression": "Export without compression",
    "EXT_meshopt_compression": "Export without compression",
    "KHR_meshopt_compression": "Export without compression",
    "KHR_lights_punctual": "Export without lights",
    "KHR_animation_pointer": "Animate bones only",
}
"""Those that panda3d-gltf drops, fails on, or obeys unasked."""
_CHUNK_SIDE = CHUNK_CELLS * CELL_SIZE


def breaches(place: str, data: bytes) -> list[str]:
    """Each way in which the file fails its contract, as a sentence that names it."""
    kind = PurePosixPath(place).suffix
    check = {".glb": _check_glb, ".png": _check_png, ".flac": _check_flac}.get(kind)
    if not data:
        return [f"{place} is empty."]
    try:
        found = list(check(place, data)) if check else []
    except (*MALFORMED, OSError, SyntaxError, RuntimeError) as error:
        found = [f"is not a whole {kind} file: {error}"]
    return [f"{place} {breach}." for breach in dict.fromkeys(found)]


def over_budget(manifest: Manifest) -> list[str]:
    """A player's own levels and themes ship with nothing, so they may be any size."""
    own = {slug for slug, level in manifest.levels.items() if level.layout is not None}
    shipped = [
        job
        for job in manifest.jobs.values()
        if job.level not in own and not (job.theme or "").startswith(OWN)
    ]
    places = [place for job in shipped for place in job.outputs.values()]
    sizes = {place: manifest.files[place].bytes for place in places}
    if sum(sizes.values()) <= MOST_BYTES:
        return []
    largest = max(sizes, key=sizes.__getitem__)
    return [
        f"The build is {sum(sizes.values()) / MEGABYTE:.1f} MB, over its budget of "
        f"{MOST_BYTES // MEGABYTE} MB. Its largest file is {largest} "
        f"({sizes[largest] / MEGABYTE:.1f} MB). Use smaller textures or a lower --quality."
    ]


def _check_glb(place: str, data: bytes) -> Iterator[str]:
    glb = Glb.parse(data)
    triangles, path = glb.triangles(), PurePosixPath(place)
    if place.startswith("levels/"):
        if not glb.all("nodes"):
            yield "places nothing"
    elif not triangles:
        yield "has no triangles"
    stem = path.stem if path.parent.name == "models" else ""
    if model := MODELS.get(stem):
        if triangles > model.triangles:
            yield f"has {triangles} triangles, over its budget of {model.triangles}. Simplify it"
        clips = {clip.get("name") for clip in glb.all("animations") if clip["channels"]}
        for clip in model.clips:
            if clip not in clips:
                yield f"lacks the clip '{clip}'. Add an action of that name"
        nodes = {node.get("name") for node in glb.all("nodes")}
        for name in model.parts:
            if name not in nodes:
                yield f"lacks the part '{name}'. Add an object of that name"
    if stem in _KITS or stem.startswith("kit."):
        for mesh, part in glb.primitives():
            if "TEXCOORD_1" not in part["attributes"]:
                yield f"has no second UV set on the mesh '{mesh}', so no light can fall on it"
    for skin in glb.all("skins"):
        if len(skin["joints"]) > MOST_BONES:
            yield f"has {len(skin['joints'])} bones, and the game can move {MOST_BONES}"
    for feature, cure in _lost_features(glb):
        yield f"uses {feature}, which the game cannot load as meant. {cure}"


def _lost_features(glb: Glb) -> Iterator[tuple[str, str]]:
    for extension in glb.tree.get("extensionsUsed", []):
        if extension in _LOST_EXTENSIONS:
            yield extension, _LOST_EXTENSIONS[extension]
    if any("occlusionTexture" in material for material in glb.all("materials")):
        yield "an occlusion texture", "Multiply it into the base colour"
    if any("sparse" in accessor for accessor in glb.all("accessors")):
        yield "sparse accessors", "Export without them"
    if any(part.get("mode", TRIANGLES) != TRIANGLES for _, part in glb.primitives()):
        yield "points, lines or strips", "Export triangles only"
    for item in glb.all("buffers") + glb.all("images"):
        if not item.get("uri", "data:").startswith("data:"):
            yield f"the separate file {item['uri']}", "Embed it"
    bones = {joint for skin in glb.all("skins") for joint in skin["joints"]}
    for clip in glb.all("animations"):
        for target in (channel["target"] for channel in clip["channels"]):
            if target["path"] != "weights" and "node" in target and target["node"] not in bones:
                name = glb.tree["nodes"][target["node"]].get("name")
                yield f"animation of the plain node '{name}'", "Move it with a bone"


def _check_png(place: str, data: bytes) -> Iterator[str]:
    image = Image.open(io.BytesIO(data), formats=["PNG"])
    image.verify()
    if fnmatchcase(place, _LIGHTMAP) and image.mode not in ("RGB", "RGBA"):
        yield "is not RGB, so it cannot hold the layers moon, candles and gate"


def _check_flac(place: str, data: bytes) -> Iterator[str]:
    import soundfile  # Here, so that a missing libsndfile does not stop the other commands.

    samples, _ = soundfile.read(io.BytesIO(data), dtype="int16")
    if not len(samples):
        yield "has no samples"


def blank_layers(job: Job, files: Mapping[str, bytes]) -> list[str]:
    """A sentence for each layer that a bake must light and did not. `files` is by place."""
    if not isinstance(job.spec, BakeSpec):
        return []
    [place] = job.outputs.values()
    ranges = Image.open(io.BytesIO(files[place]), formats=["PNG"]).getextrema()
    return [
        f"{place} is blank in its {layer.name.lower()} layer, though a light of that layer shines "
        "there. Check that no hand-made prop encloses the light."
        for layer in sorted(_lit(job.spec.neighbourhood))
        if ranges[layer] == (0, 0)
    ]


def _lit(around: Neighbourhood) -> set[Layer]:
    """A lamp in the next chunk does not count: a wall may stand between."""
    inside = [n for n in around.lamps if 0 <= n.x < _CHUNK_SIDE and 0 <= n.z < _CHUNK_SIDE]
    return {lamp.layer for lamp in inside} | ({Layer.MOON} if around.moonlit else set())
