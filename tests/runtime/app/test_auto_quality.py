import pytest

from nightcat.app.auto_quality import AutoQuality


@pytest.mark.parametrize(
    ("renderer", "quality"),
    [
        ("llvmpipe (LLVM 15.0.6, 256 bits)", "low"),
        ("Apple Software Renderer", "low"),
        ("D3D12 (Microsoft Basic Render Driver)", "low"),
        ("Mesa Intel(R) UHD Graphics 620", "medium"),
    ],
)
def test_a_software_renderer_starts_low(renderer, quality):
    assert AutoQuality(renderer).quality == quality


@pytest.mark.parametrize(
    ("frames", "quality"),
    [
        ([1 / 15] * 70, "low"),
        ([1 / 30] * 200, "medium"),
        ([6.0] + [1 / 60] * 300, "medium"),
        ([1 / 60] * 300 + [1 / 5] * 300, "medium"),
    ],
    ids=["slow", "30 Hz display", "long load", "slow only later"],
)
def test_only_a_slow_start_lowers_it(frames, quality):
    automatic = AutoQuality("A graphics card")
    changes = sum(automatic.note_frame("play", seconds) for seconds in frames)
    assert (automatic.quality, changes) == (quality, quality == "low")
