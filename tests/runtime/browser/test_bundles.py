"""A browser cannot wait for a file in mid-play, so a level's bundles hold all that it reads."""

import pytest

from nightcat.app.app import App
from nightcat.browser.bundles import bundle_of, bundles_for
from nightcat.cli.options import choose
from nightcat.games.registry import MODES
from nightcat.session.assets import Assets
from nightcat.session.build import Build
from nightcat_maze.files import shipped_levels
from support.recording import recording_backend

MIXED = 'theme = "frost"\ngrid = """\nS.F.G\n.AAA.\n"""\n[legend]\nA = { wall = "crypt" }\n'


@pytest.mark.slow
@pytest.mark.parametrize(
    "level", [*shipped_levels(), *(f"random {game}" for game in MODES), "mixed"]
)
def test_all_that_a_level_reads_is_in_its_bundles(level, monkeypatch, tmp_path):
    (tmp_path / "mixed.toml").write_text(MIXED)
    if level.startswith("random "):
        config = choose(mode=level.split()[1], random=True)
    else:
        config = choose(str(tmp_path / "mixed.toml") if level == "mixed" else level)
    read, assets, file = set(), Assets.find(), Build.file
    monkeypatch.setattr(Build, "file", lambda build, name: read.add(name) or file(build, name))
    app = App(recording_backend(), config, assets, "medium", "careful")
    app.restart()
    app.update(0.1)
    fetched = bundles_for(assets, config.setup.level)
    used = set(map(bundle_of, read)) - {None}
    assert used <= fetched
    # A theme's own models come together, whether or not this maze has any of them.
    assert all(bundle.startswith("themes/") for bundle in fetched - used)
