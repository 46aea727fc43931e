"""Numbers in sentences, and errors as a screen words them."""

import re

_SPELT = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_COMMAND = re.compile(r"`(?:nightcat|make|sudo)\b|(?<= )--[a-z]")
_MEANS = re.compile(r" with `[^`]*`(?=\.$)")
_SENTENCE = re.compile(r"(?:`[^`]*`|.)+?(?:\.(?: |$)|$)")


def counted(count: int, noun: str) -> str:
    """For instance "1 relic" or "8 relics"."""
    return f"{count} {noun}{'' if count == 1 else 's'}"


def timed(seconds: float) -> str:
    """Cut, not rounded, so that it agrees with a clock that shows whole seconds."""
    return f"{int(seconds * 10 + 1e-6) / 10} s"


def without_commands(text: str) -> str:
    """An error's cure may be a shell command. That is for the terminal, and never for a screen."""
    lines = text.split("\n")
    for index, line in enumerate(lines):
        if _COMMAND.search(line):
            lines[index] = "".join(map(_for_screen, _SENTENCE.findall(line))).rstrip()
    return "\n".join(lines)


def _for_screen(sentence: str) -> str:
    """What is left of it: its other ways out, or all but its means, or nothing."""
    if not _COMMAND.search(sentence):
        return sentence
    ways = sentence.rstrip().split(", or ")
    ways = ways if len(ways) > 1 else [_MEANS.sub("", ways[0])]
    kept = ", or ".join(way for way in ways if not _COMMAND.search(way)).removesuffix(".")
    return f"{kept[0].upper()}{kept[1:]}. " if kept else ""


def spelt(count: int) -> str:
    return _SPELT[count] if count < len(_SPELT) else str(count)
