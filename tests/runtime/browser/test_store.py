"""Saved data in a storage that has no lock."""

import json

import pytest

from nightcat.browser.store import MOST_REPLAY_BYTES, PREFIX, BrowserStore
from nightcat.games.registry import MODES
from nightcat.session.saved.document import MOST_REPEATS
from nightcat.session.saved.profile import Profile
from nightcat.session.store import RECENT, SETTINGS


class Storage(dict):
    """Answers as `storage.ts` does."""

    writes = 0

    def storage(self, request):
        verb, key, text = json.loads(request)
        sizes = {name: len(value) for name, value in self.items() if name.startswith(key)}
        if verb == "set":
            self[key], self.writes = text, self.writes + 1
        elif verb == "remove":
            del self[key]
        return json.dumps({"value": sizes if verb == "sizes" else self.get(key)})

    def settings(self):
        return json.loads(self[PREFIX + SETTINGS])


def tab(storage):
    return Profile(BrowserStore(storage), MODES)


def test_a_save_that_lost_a_race_is_made_again():
    one, other = tab(storage := Storage()), tab(storage)
    one.preferences.set("music", 0.5)
    storage.clear()  # As the other tab still sees it.
    other.preferences.set("captions", True)
    for each in (other, one, other):
        each.catch_up(SETTINGS, raced=True)
    assert (storage.settings()["music"], storage.settings()["captions"]) == (0.5, True)
    assert storage.writes == 3


def test_a_later_choice_in_another_tab_stands():
    one, other = tab(storage := Storage()), tab(storage)
    one.preferences.set("music", 0.5)
    other.preferences.set("music", 0.2)
    one.catch_up(SETTINGS, raced=False)
    assert storage.settings()["music"] == 0.2


def test_two_tabs_that_disagree_stop_answering_each_other():
    one, other = tab(storage := Storage()), tab(storage)
    one.preferences.set("music", 0.5)
    other.preferences.set("music", 0.2)
    for each in (one, other) * 20:
        each.catch_up(SETTINGS, raced=True)
    assert storage.writes == 2 + 2 * MOST_REPEATS


def test_a_damaged_file_is_set_aside_and_named():
    storage = Storage({PREFIX + SETTINGS: "{"})
    assert "settings.damaged-1.json" in tab(storage).take_troubles()[0]
    assert storage == {f"{PREFIX}settings.damaged-1.json": "{"}


def test_replays_leave_room_for_stars():
    store = BrowserStore(Storage())
    store.write(f"{RECENT}/a.replay", data := bytes(range(256)) * (MOST_REPLAY_BYTES // 256))
    with pytest.raises(OSError, match="full"):
        store.write(f"{RECENT}/b.replay", b"b")
    store.write(SETTINGS, b"{}")
    assert [store.read(name, 0) for name in store.names(RECENT)] == [data]
