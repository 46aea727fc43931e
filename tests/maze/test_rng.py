from collections import Counter

import pytest

from nightcat_maze.rng import Rng


def test_the_stream_is_splitmix64():
    rng = Rng()
    rng.state = 0
    assert [rng.below(2**64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_seeding_never_changes():
    rng = Rng(1, "trees", (2, 3))
    assert (rng.below(1000), rng.fraction(), rng.shuffled(range(5))) == (
        507,
        0.913150811961007,
        [2, 0, 3, 1, 4],
    )


def test_parts_do_not_run_together():
    assert len({Rng(*parts).fraction() for parts in [(1, 23), (12, 3), (123,), (23, 1)]}) == 4


def test_every_order_is_as_likely():
    rng = Rng(5)
    counts = Counter(tuple(rng.shuffled("abc")) for _ in range(3000))
    assert len(counts) == 6
    assert all(420 < count < 580 for count in counts.values())


def test_between_covers_its_range():
    rng = Rng(2)
    rolls = [rng.between(-2, 3) for _ in range(500)]
    assert -2 <= min(rolls) < -1.9
    assert 2.9 < max(rolls) < 3


def test_nothing_to_pick_from_is_an_error():
    with pytest.raises(ValueError, match="nothing"):
        Rng(1).pick([])
