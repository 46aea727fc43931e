"""Every shader, held to what OpenGL 3.2 promises and not only to what this driver allows."""

import math
import re
import subprocess

import pytest
from panda3d.core import Shader

from nightcat.desktop.renderer.programs import DESKTOP_VARIANTS, every_program, program
from nightcat.scene.shaders import MOST_BONES, VARIANTS, source
from nightcat_pipeline.engine import contracts

VERTEX_COMPONENTS = FRAGMENT_COMPONENTS = 1024
STAGES = {"vert": Shader.ST_vertex, "frag": Shader.ST_fragment}
COMPONENTS = {0x1406: 1, 0x8B50: 2, 0x8B51: 3, 0x8B52: 4, 0x8B5C: 16, 0x8B5E: 1}
"""By OpenGL's numbers for float, vec2, vec3, vec4, mat4 and sampler2D."""
each_variant = pytest.mark.parametrize(
    "variant",
    DESKTOP_VARIANTS,
    ids=lambda variant: "-".join(map(str, [*variant[:2], *variant[2].values()])),
)


def glslang(folder, variant, *options, stages=STAGES):
    made = program(*variant[:2], **variant[2])
    for stage in stages:
        (folder / f"shader.{stage}").write_text(made.get_text(STAGES[stage]))
    command = ["glslangValidator", "-l", *options, *(f"shader.{stage}" for stage in stages)]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
    return done.stdout


@pytest.mark.slow
@each_variant
def test_the_reference_compiler_takes_it_without_a_warning(variant, tmp_path):
    assert "WARNING" not in glslang(tmp_path, variant)


@pytest.mark.slow
@each_variant
def test_it_is_also_in_the_language_of_webgl_2(variant, tmp_path):
    for stage, name in zip(STAGES, variant, strict=False):
        text = source(f"{name}.{stage}", variant[2])
        (tmp_path / f"es.{stage}").write_text(f"#version 300 es\nprecision highp float;\n{text}")
    done = subprocess.run(
        ["glslangValidator", "es.vert", "es.frag"], cwd=tmp_path, capture_output=True
    )
    assert done.returncode == 0, done.stdout.decode()


@pytest.mark.slow
@each_variant
def test_its_uniforms_fit_the_least_that_a_driver_may_have(variant, tmp_path):
    def components(stage):
        listed = glslang(tmp_path, variant, "-q", stages=[stage])
        section = listed.partition("Uniform reflection:")[2].partition("Uniform block")[0]
        found = re.findall(r"type (\w+), size (\d+)", section)
        # A driver may give each a whole vector.
        return sum(4 * math.ceil(COMPONENTS[int(kind, 16)] / 4) * int(n) for kind, n in found)

    table = 16 * MOST_BONES * variant[2].get("SKINNED", 0)
    assert table <= components("vert") <= VERTEX_COMPONENTS
    assert components("frag") <= FRAGMENT_COMPONENTS


@each_variant
def test_its_vertex_stage_gives_all_that_its_fragment_stage_takes(variant):
    """Mesa and glslang let a missing one pass, but other drivers refuse to link."""
    made = program(*variant[:2], **variant[2])
    given, taken = (
        set(re.findall(rf"^(flat )?{way} (\w+ \w+);", made.get_text(stage), re.MULTILINE))
        for way, stage in zip(("out", "in"), STAGES.values(), strict=True)
    )
    assert taken <= given


def test_the_shader_holds_as_many_bones_as_a_build_allows():
    assert MOST_BONES >= contracts.MOST_BONES == 48


def test_smoothstep_is_given_only_plain_numbers_that_rise():
    """With falling edges it is undefined. `ramp` takes any, so whatever is worked out uses that."""
    sources = {made.get_text(stage) for made in every_program() for stage in STAGES.values()}
    calls = {call for text in sources for call in re.findall(r"smoothstep\s*\((?=(.*))", text)}
    assert calls

    def rises(call):
        edges = re.match(r"(-?[\d.]+), (-?[\d.]+),", call)
        return edges and float(edges[1]) < float(edges[2])

    assert [call for call in calls if not rises(call)] == []


def test_every_file_is_in_a_program_and_no_other_program_can_be_made(pytestconfig):
    folder = pytestconfig.rootpath / "runtime/nightcat/scene/glsl"
    for place, stage in enumerate(STAGES):
        assert {path.stem for path in folder.glob(f"*.{stage}")} == {v[place] for v in VARIANTS}
    with pytest.raises(ValueError, match="SKINNED"):
        program("model", "model", SKINNED=True, INSTANCES=3)
