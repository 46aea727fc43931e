from hypothesis import example, given
from hypothesis import strategies as st

from nightcat.sim.core import Body
from nightcat.sim.places import Places

# Whole numbers put many points exactly at the reach, and on the edges of blocks.
along = st.integers(-60, 60).map(float) | st.floats(-200, 200)
point = st.tuples(along, along)


@example([(0.0, -1e-166)], (0.0, 0.0), 0.0)
@given(st.lists(point), point, along.map(abs))
def test_it_finds_what_looking_at_each_would(points, here, reach):
    near = [index for index, at in enumerate(points) if Body(*here).distance_to(*at) <= reach]
    assert Places(points).within(*here, reach) == near
