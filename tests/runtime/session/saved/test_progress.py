"""A campaign's stars: what they open, and that they are never lost."""

import json

import pytest
from click.testing import CliRunner

from nightcat.cli.records import command as records
from nightcat.desktop.disk_store import user_profile
from nightcat.games.registry import MODES
from nightcat.session.saved.profile import Profile
from nightcat.session.store import PROGRESS
from support.memory_store import MemoryStore
from support.short_nights import win_nights

CAMPAIGN = MODES["nine-lives"].campaign
ESCAPED, GOLDEN, UNTOUCHED = (frozenset({star}) for star in CAMPAIGN.stars)


def opened(progress):
    return [int(name[-1]) for name in CAMPAIGN.levels if not progress.is_locked(name)]


def test_stars_add_up_over_runs_and_launches(launch, get):
    assert launch().progress.add("night-1", ESCAPED | UNTOUCHED) == ESCAPED | UNTOUCHED
    assert launch().progress.add("night-1", ESCAPED | GOLDEN) == GOLDEN
    assert launch().progress.add("night-1", ESCAPED) == frozenset()
    stars = {"night-1": ["escaped", "golden-fish", "untouched"]}
    assert json.loads(get(PROGRESS)) == {"format": 1, "stars": stars}


def test_a_win_opens_the_next_level_and_no_other(launch):
    progress = launch().progress
    assert (opened(progress), progress.is_locked("ossuary")) == ([1], False)
    progress.add("night-1", ESCAPED)
    progress.add("night-6", ESCAPED)
    assert opened(progress) == [1, 2, 6, 7]
    assert (progress.wins(CAMPAIGN), progress.next_up(CAMPAIGN)) == (2, "night-2")


def test_with_every_level_won_the_next_is_the_first_that_lacks_a_star(launch):
    progress = launch().progress
    win_nights(progress, 9)
    win_nights(progress, 3, CAMPAIGN.stars)
    assert (progress.total(CAMPAIGN), progress.next_up(CAMPAIGN)) == (15, "night-4")
    win_nights(progress, 9, CAMPAIGN.stars)
    assert progress.next_up(CAMPAIGN) == "night-1"


def test_two_copies_keep_each_other_s_stars(launch):
    one, other = launch().progress, launch().progress
    one.add("night-1", ESCAPED | GOLDEN)
    other.add("night-1", ESCAPED | UNTOUCHED)
    one.add("night-2", ESCAPED)
    assert one.total(CAMPAIGN) == launch().progress.total(CAMPAIGN) == 4


def test_a_damaged_file_is_set_aside_and_reported(launch, put, get):
    put(PROGRESS, '{"format": 1, "stars": {"night-1": ["esc')
    profile = launch()
    assert "progress.json is damaged" in profile.take_troubles()[0]
    assert get("progress.damaged-1.json").endswith(b'["esc')
    profile.progress.add("night-1", ESCAPED)
    assert opened(launch().progress) == [1, 2]


def test_a_newer_file_is_left_alone_and_the_nights_still_open_until_quitting(launch, put, get):
    put(PROGRESS, '{"format": 2}')
    profile = launch()
    profile.progress.add("night-1", ESCAPED)
    assert "newer version" in profile.take_troubles()[0]
    assert (get(PROGRESS), opened(profile.progress)) == (b'{"format": 2}', [1, 2])


@pytest.mark.parametrize("bad", [3, "escaped", None, {"escaped": True}, [["escaped"]]], ids=str)
def test_one_bad_entry_is_reported_and_costs_no_other(launch, put, get, bad):
    stars = {"night-1": ["escaped", "fastest"], "night-5": bad, "night-10": ["escaped"]}
    put(PROGRESS, json.dumps({"format": 1, "stars": stars}))
    profile = launch()
    assert "has stars that cannot be read" in profile.take_troubles()[0]
    assert (opened(profile.progress), profile.progress.total(CAMPAIGN)) == ([1, 2], 1)
    profile.progress.add("night-1", UNTOUCHED)
    stars["night-1"].append("untouched")
    assert json.loads(get(PROGRESS))["stars"] == stars


def test_stars_that_meet_a_full_disk_are_saved_later():
    profile = Profile(store := MemoryStore(), MODES)
    store.full = True
    profile.progress.add("night-1", ESCAPED)
    assert "Cannot save memory:progress.json" in profile.take_troubles()[0]
    store.full = False
    profile.save()
    assert Profile(store, MODES).progress.stars("night-1") == ESCAPED


def test_the_records_command_lists_them():
    assert "Stars" not in CliRunner().invoke(records).output
    user_profile().progress.add("night-1", UNTOUCHED | ESCAPED)
    assert CliRunner().invoke(records).output.splitlines()[:4] == [
        "Stars in Nine Lives:",
        "  night-1: escaped, untouched",
        "  night-2: none yet",
        "  night-3: locked",
    ]
    listed = json.loads(CliRunner().invoke(records, ["--json"]).output)["progress"]
    assert [each["open"] for each in listed] == [True] * 2 + [False] * 7
    stars = ["escaped", "untouched"]
    assert listed[0] == {"mode": "nine-lives", "level": "night-1", "open": True, "stars": stars}
