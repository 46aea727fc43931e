from panda3d.core import NodePath

from nightcat.desktop.renderer.shaders import Uniform


def test_a_uniform_starts_at_zero_whatever_was_in_its_memory():
    used = [Uniform("used") for _ in range(64)]
    for uniform in used:
        uniform.set(9, 9, 9, 9)
    del used, uniform
    fresh = [Uniform("fresh", NodePath("node")) for _ in range(64)]
    assert {tuple(uniform._array[0]) for uniform in fresh} == {(0, 0, 0, 0)}
