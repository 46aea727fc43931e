import pytest

from support.viewing import set_msaa, staged

pytestmark = pytest.mark.gl


@pytest.mark.parametrize("samples", [4, 0])
def test_the_scenes_depth_is_floating_point_as_macos_needs(context, samples):
    set_msaa(context, samples)
    staged(context, "S.G")[1].world.draw()
    engine = context.renderer.base.graphicsEngine
    engine.render_frame()
    (given,) = (each.get_fb_properties() for each in engine.windows if each.name == "scene")
    assert (given.float_depth, given.depth_bits, given.multisamples) == (True, 32, samples)
