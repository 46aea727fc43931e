import pytest

pytestmark = pytest.mark.gl


@pytest.mark.parametrize("samples", [4, 0])
def test_the_scenes_depth_is_floating_point_as_macos_needs(stage, samples):
    stage.set_msaa(samples)
    engine = stage.base.graphicsEngine
    engine.render_frame()
    (given,) = (each.get_fb_properties() for each in engine.windows if each.name == "scene")
    assert (given.float_depth, given.depth_bits, given.multisamples) == (True, 32, samples)
