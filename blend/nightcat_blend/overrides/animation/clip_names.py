"""Which of an artist's clips plays as each of the game's."""

import re
from collections.abc import Sequence

SYNONYMS = {
    "idle": ("idle", "stand", "breath", "survey", "wait", "rest", "hover", "float"),
    "walk": ("walk", "run", "move", "trot", "jog", "gallop", "fly", "swim", "crawl"),
    "hurt": ("hurt", "hit", "damage", "flinch", "pain", "ouch"),
    "cheer": ("cheer", "win", "victory", "celebrat", "happy", "dance", "jump"),
    "pounce": ("pounce", "attack", "lunge", "leap", "bite", "jump"),
}
"""How a word of the name may begin, the likeliest first."""
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")


def match_clips(wanted: Sequence[str], offered: Sequence[str]) -> dict[str, str]:
    """For each wanted clip that has a match, the offered name."""
    matches = {}
    for clip in wanted:
        # Of `Walk` and `WalkBackwards`, the shorter is the plain one.
        by_plainness = sorted(offered, key=lambda name: (name != clip, len(name), name))
        for stem in SYNONYMS.get(clip, (clip,)):
            if found := [name for name in by_plainness if _has_word(name, stem)]:
                matches[clip] = found[0]
                break
    if len(offered) == 1 and not matches and wanted:
        # A lone `Take 001` is surely meant to be seen.
        matches = {clip: offered[0] for clip in wanted if clip in ("idle", "walk")}
    return matches


def _has_word(name: str, stem: str) -> bool:
    # Exporters write `Armature|Walk`, and an armature may be called `Runner`.
    return any(word.lower().startswith(stem) for word in _WORD.findall(name.split("|")[-1]))
