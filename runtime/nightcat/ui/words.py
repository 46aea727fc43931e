"""Numbers in sentences."""

_SPELT = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def counted(count: int, noun: str) -> str:
    """For instance "1 relic" or "8 relics"."""
    return f"{count} {noun}{'' if count == 1 else 's'}"


def timed(seconds: float) -> str:
    """Cut, not rounded, so that it agrees with a clock that shows whole seconds."""
    return f"{int(seconds * 10 + 1e-6) / 10} s"


def spelt(count: int) -> str:
    return _SPELT[count] if count < len(_SPELT) else str(count)
