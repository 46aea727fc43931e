"""Which of an artist's clips plays as each of the game's."""

import re
from collections.abc import Callable, Mapping, Sequence
from difflib import get_close_matches

from nightcat_blend.overrides.problems import OverrideError
from nightcat_maze.problems import printable

SYNONYMS = {
    "idle": ("idle", "stand", "breath", "survey", "wait", "rest", "hover", "float"),
    "walk": ("walk", "run", "move", "trot", "jog", "gallop", "fly", "swim", "crawl"),
    "hurt": ("hurt", "hit", "damage", "flinch", "pain", "ouch"),
    "cheer": ("cheer", "win", "victory", "celebrat", "happy", "dance", "jump"),
    "pounce": ("pounce", "attack", "lunge", "leap", "bite", "jump"),
    "run": ("run", "sprint", "gallop", "chase", "dash", "jog"),
    "alert": ("alert", "notice", "suspici", "surprise", "startle", "listen"),
    "search": ("search", "sniff", "seek", "look", "survey", "eat"),
    "dazzled": ("dazzle", "stun", "dizzy", "daze", "blind", "hurt", "hit"),
    "play": ("play", "roll", "swat", "batting"),
    "gloat": ("gloat", "lick", "groom", "wash", "taunt", "sit"),
    "sleep": ("sleep", "asleep", "nap", "doze", "snooz", "lie", "lying"),
    "crouch": ("crouch", "lurk", "ambush", "hide", "sneak"),
    "roar": ("roar", "howl", "yowl", "hiss", "scream", "growl"),
}
"""How a word of the name may begin, the likeliest first."""
_NOT_A_CLIP = "player"
"""As in `Player_Walk`. It is not `play`."""
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
COPY_NUMBER = re.compile(r"\.\d{3}$")
_LAYER = re.compile(r"\|(Base ?|Anim ?)?Layer ?\d*(\.\d{3})?$", re.IGNORECASE)
_BIND_POSE = re.compile(r"(?<![a-z])(rest|bind)[ _-]?pose", re.IGNORECASE)
_CUT_BYTES = 56
"""Importers cut a name to 63 bytes, less a copy's number and a character that would be split."""
_MOST_LISTED = 40


def find_chosen(
    choices: Mapping[str, str], offered: Mapping[str, Sequence[str]], table: str
) -> dict[str, str]:
    """The offered name that the artist means for each clip. `offered` has each one's others."""
    chosen = {}
    for clip, written in choices.items():
        found = _meant_by(written, offered)
        if len(found) != 1:
            fault = "more than one action" if found else "no action"
            likely = found or get_close_matches(written, offered, n=1)
            likely = likely or list(match_clips([clip], list(offered)).values())
            guess = f" Did you mean {_quoted(likely, ' or ')}?" if likely else ""
            has = f"Its actions are {_quoted(list(offered), ', ')}" if offered else "It has none"
            raise OverrideError(
                f'it has {fault} called "{printable(written)}" to play as {clip}.{guess} {has}. '
                f"Correct clips under {table}, in the theme.toml or the style file that has it."
            )
        chosen[clip] = found[0]
    return chosen


def _meant_by(written: str, offered: Mapping[str, Sequence[str]]) -> list[str]:
    if written in offered:
        return [written]

    def is_cut_short(name: str) -> bool:
        start = COPY_NUMBER.sub("", name)
        return len(start.encode()) >= _CUT_BYTES and written.startswith(start)

    tests: list[Callable[[str], bool]] = [
        lambda name: name == written,
        lambda name: name.casefold().strip() == written.casefold().strip(),
        is_cut_short,
        # Going through FBX puts the armature's name in front of an action's.
        lambda name: name.endswith(f"|{written}"),
    ]
    for test in tests:
        if found := [name for name, others in offered.items() if any(map(test, [name, *others]))]:
            return found
    return []


def _quoted(names: Sequence[str], joint: str) -> str:
    """Whole, so that they can be copied."""
    more = f" and {len(names) - _MOST_LISTED} more" if len(names) > _MOST_LISTED else ""
    return joint.join(f'"{printable(name)}"' for name in sorted(names)[:_MOST_LISTED]) + more


def match_clips(
    wanted: Sequence[str], offered: Sequence[str], chosen: Mapping[str, str] | None = None
) -> dict[str, str]:
    """For each wanted clip that has a match, the offered name. Those not `chosen` are guessed."""
    matches = match_names(wanted, offered, chosen)
    if len(offered) == 1 and not matches:
        # A lone `Take 001` is surely meant to be seen.
        matches = {clip: offered[0] for clip in wanted if clip in ("idle", "walk")}
    return matches


def match_names(
    wanted: Sequence[str], offered: Sequence[str], chosen: Mapping[str, str] | None
) -> dict[str, str]:
    matches = dict(chosen or {})
    plays = [name for name in offered if not _BIND_POSE.search(name)]
    for clip in (clip for clip in wanted if clip not in matches):
        # Of `Walk` and `WalkBackwards`, the shorter is the plain one.
        by_plainness = sorted(plays, key=lambda name: (name != clip, len(name), name))
        for stem in SYNONYMS.get(clip, (clip,)):
            if found := [name for name in by_plainness if _has_word(name, stem)]:
                matches[clip] = found[0]
                break
    return matches


def words_of(name: str) -> list[str]:
    """Exporters write `Armature|Walk|BaseLayer`, and an armature may be called `Runner`."""
    return [word.lower() for word in _WORD.findall(_LAYER.sub("", name).split("|")[-1])]


def clips_line(matches: Mapping[str, str]) -> str:
    """The setting that makes these matches, as TOML."""

    def escaped(letter: str) -> str:
        if letter in '"\\':
            return f"\\{letter}"
        return letter if letter.isprintable() else f"\\U{ord(letter):08X}"

    pairs = (f'{clip} = "{"".join(map(escaped, name))}"' for clip, name in matches.items())
    return f"clips = {{ {', '.join(pairs)} }}"


def _has_word(name: str, stem: str) -> bool:
    return any(word.startswith(stem) and word != _NOT_A_CLIP for word in words_of(name))
