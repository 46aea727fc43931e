"""Saved data in the browser's storage."""

import json

import pytest

from nightcat.browser.store import PREFIX
from nightcat.desktop.disk_store import user_profile

pytestmark = [pytest.mark.gl, pytest.mark.long]

BLOCKED = """for (const [owner, name] of [[window, "localStorage"], [window, "caches"]]) {
  Object.defineProperty(owner, name, { get() { throw new DOMException("No", "SecurityError") } });
}"""
FILL = """() => {
  for (let size = 1 << 22, n = 0; size; ) {
    try { localStorage.setItem(`other ${n++}`, "x".repeat(size)) } catch { size >>= 1 }
  }
}"""


def stored(player):
    items = player.page.evaluate("({ ...localStorage })")
    return {key.removeprefix(PREFIX): text for key, text in items.items() if key.startswith(PREFIX)}


def test_maze_escapes_setup_and_a_record_survive_a_reload_and_open_on_the_desktop(visit, home):
    player = visit("?level=night-cat&seed=1")
    player.press("Play")
    player.win()
    assert player.python("program.app.run.game.outcome") == "won"
    player.press("Back to title")
    record = next(line for line in player.text().splitlines() if "Par" in line)
    assert "No record" not in record
    player.press("Maze Escape")
    chosen = ("Players: 3", "AI players: 2", "AI skill: Hard")
    for name in chosen:
        player.press(name)

    player.reload()
    assert [player.button(name).get_attribute("aria-pressed") for name in chosen] == ["true"] * 3
    player.press("Night Cat Maze")
    assert record in player.text()

    for name, text in stored(player).items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_bytes(text.encode("latin-1"))
    profile = user_profile()
    [best] = profile.records.bests()
    assert (best.fields["level"], len(profile.records.recent())) == ("Night Cat Maze", 1)
    assert profile.take_troubles() == []


def test_two_tabs_lose_nothing_and_a_full_storage_is_told_of(visit):
    # However busy this machine is, the other tab's save comes at the same moment.
    one = visit(script="performance.now = () => 1")
    other = visit(beside=one)
    one.python("program.profile.progress.add('night-1', frozenset({'escaped'})) and None")
    other.until("not program.profile.progress.is_locked('night-2')")
    one.python("program.app.live_settings.set('music', 0.5)")
    # The other saves as if it had not yet seen that.
    other.page.evaluate(
        """code => {
          const read = Storage.prototype.getItem;
          Storage.prototype.getItem = () => null;
          game.pyodide.runPython(code);
          Storage.prototype.getItem = read;
        }""",
        "program.app.live_settings.set('captions', True)",
    )
    both = f"/music.*captions|captions.*music/s.test(localStorage['{PREFIX}settings.json'])"
    other.page.wait_for_function(both, polling=50)
    other.page.close()

    one.page.evaluate(FILL)
    one.python("program.app.live_settings.set('health_pips', True)")
    one.press("Play")
    assert "free some space" in one.said("It is full", "alert")
    assert "Relics: 0/8" in one.text()
    one.page.evaluate("localStorage.removeItem('other 0')")
    one.python("program.app.live_settings.set('effects', 0.2)")
    settings = json.loads(stored(one)["settings.json"])
    assert settings.keys() >= {"music", "captions", "health_pips", "effects"}


def test_with_storage_blocked_it_plays_on_and_says_so(visit):
    player = visit("?level=night-cat&seed=1", script=BLOCKED)
    assert player.said("It is blocked", "alert").count("Changes last until you quit") == 1
    player.win()
    player.press("Back to title")
    assert "No record" not in player.text()
