"""Struck metal and wood. Overtones that are not whole multiples are what make them so."""

from functools import cache

from nightcat_pipeline.sounds.signals import Signal, ring


@cache
def music_box(hertz: float, seconds: float = 2.4) -> Signal:
    """Two steel teeth, a shade apart, and the ping of a bar that is clamped at one end."""
    decay = min(0.55 * (880 / hertz) ** 0.5, seconds / 4)
    teeth = [(1, 1, decay), (1.003, 0.3, decay), (2, 0.16, decay / 2), (3, 0.07, decay / 4)]
    return ring(hertz, [*teeth, (4.2, 0.1, 0.05), (6.27, 0.22, 0.04)], seconds, attack=0.002)


@cache
def celesta(hertz: float) -> Signal:
    """A felt hammer on a steel plate."""
    return ring(
        hertz, [(1, 1, 0.5), (2, 0.22, 0.25), (2.76, 0.06, 0.07), (4, 0.08, 0.12)], 2, 0.006
    )


@cache
def church_bell(hertz: float, seconds: float = 4.0) -> Signal:
    """Hum, prime, the minor third that makes it mournful, fifth, nominal and clang."""
    partials = [
        (0.5, 0.5, 1.0),
        (1, 0.8, 0.8),
        (1.004, 0.35, 0.8),
        (1.19, 0.7, 0.6),
        (1.5, 0.25, 0.4),
        (2, 1.0, 0.5),
        (2.51, 0.25, 0.25),
        (3.01, 0.45, 0.25),
        (4.1, 0.3, 0.14),
        (5.43, 0.18, 0.08),
        (6.8, 0.1, 0.05),
    ]
    return ring(hertz, [(r, h, share * seconds / 3) for r, h, share in partials], seconds)


@cache
def bones(hertz: float) -> Signal:
    """A dry xylophone."""
    return ring(hertz, [(1, 1, 0.05), (3, 0.35, 0.02), (6.1, 0.12, 0.008)], 0.3, attack=0.0015)
