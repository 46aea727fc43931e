"""Checks a legend entry's cat, patrol, thing and prompt, as far as can be done with no grid."""

import re
from collections.abc import Iterator, Mapping

from nightcat_maze.limits import LONGEST_PROMPT
from nightcat_maze.problems import quoted, suggestion
from nightcat_maze.stealth import PROMPT_BUTTONS, Thing

_IN_BRACES = re.compile(r"\{([^{}]*)\}")


def senseless(written: Mapping[str, object]) -> Iterator[tuple[str, str]]:
    """Each key that makes no sense beside the others, and why."""
    if blocker := "wall" if "wall" in written else written.get("solid") is True and "solid":
        cure = f"Remove {blocker}, or give it an entry and a cell of its own."
        for key in written.keys() & {"cat", "thing", "prompt"}:
            yield key, f"A {key} needs open floor, and {blocker} blocks the whole cell. {cure}"
    if "patrol" in written and "cat" not in written:
        yield "patrol", 'Only a cat can patrol. Add cat = "stalker", or remove patrol.'
    if "cat" in written and written.get("thing") == Thing.GRATE:
        yield "cat", "A cat cannot stand in a grate. Give it an entry and a cell of its own."
    if isinstance(prompt := written.get("prompt"), str) and (fault := _prompt_fault(prompt)):
        yield "prompt", fault


def doubts_of(prompt: str) -> Iterator[str]:
    for word in _IN_BRACES.findall(prompt):
        if word not in PROMPT_BUTTONS:
            yield (
                f"{quoted(f'{{{word}}}')} names no button, so it is shown as it is written. "
                f"{suggestion(word, PROMPT_BUTTONS)}"
            )


def _prompt_fault(prompt: str) -> str | None:
    if not prompt.strip():
        return "This prompt is empty. Write what the player should be told, or remove it."
    if len(prompt) > LONGEST_PROMPT:
        return (
            f"This prompt has {len(prompt)} characters, and is shown on one line. "
            f"Keep {LONGEST_PROMPT} or fewer, or share it between two cells."
        )
    if re.search("[\x00-\x1f\x7f-\x9f\u2028\u2029]", prompt):
        return "A prompt is one line of plain text. Remove its line breaks and control characters."
    return None
