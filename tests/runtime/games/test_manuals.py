import re
from pathlib import Path

import pytest

from nightcat.games.registry import MODES

DOCS = Path(__file__).parents[3] / "docs"
MANUALS = {mode: f"{mode}.md" for mode in MODES} | {"night-cat": "rules.md"}


@pytest.mark.parametrize("mode", MODES)
def test_the_manual_gives_every_rule_with_its_default_and_range(mode):
    manual, rules = (DOCS / MANUALS[mode]).read_text(encoding="utf-8"), MODES[mode].rules
    rows = re.findall(r"^\| `(\w+)` \| ([\d.]+) \| ([\d.]+) to ([\d.]+) \|", manual, re.MULTILINE)
    assert {key: tuple(map(float, numbers)) for key, *numbers in rows} == {
        key: (getattr(rules, key), *ends) for key, ends in rules.ranges().items()
    }
