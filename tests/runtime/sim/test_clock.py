import pytest
from hypothesis import given
from hypothesis import strategies as st

from nightcat.sim.clock import LONGEST_FRAME, FixedStep


@pytest.mark.parametrize("frames_a_second", [7, 30, 60, 144, 240])
def test_sixty_steps_a_second_at_any_frame_rate(frames_a_second):
    clock = FixedStep()
    assert sum(clock.steps_due(1 / frames_a_second) for _ in range(10 * frames_a_second)) == 600


@given(st.lists(st.floats(0, LONGEST_FRAME), max_size=50))
def test_the_picture_is_always_at_the_true_time(frames):
    clock, steps, seconds = FixedStep(), 0, 0.0
    for dt in frames:
        steps += clock.steps_due(dt)
        seconds += dt
        assert 0 <= clock.blend <= 1
        assert steps - 1 + clock.blend == pytest.approx(seconds * 60, abs=1e-4)


def test_a_stall_is_not_caught_up():
    clock = FixedStep()
    assert [clock.steps_due(30), clock.steps_due(1 / 60)] == [15, 1]
