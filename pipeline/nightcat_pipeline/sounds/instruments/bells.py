"""Struck metal and wood. Overtones that are not whole multiples are what make them so."""

from functools import cache

from nightcat_pipeline.sounds.signals import Signal, modal


@cache
def music_box(hertz: float, seconds: float = 2.4) -> Signal:
    """Two steel teeth, a shade apart, and the ping of a bar that is clamped at one end."""
    decay = min(0.55 * (880 / hertz) ** 0.5, seconds / 4)
    teeth = [(1, 1, decay), (1.003, 0.3, decay), (2, 0.16, decay / 2), (3, 0.07, decay / 4)]
    return modal(hertz, [*teeth, (4.2, 0.1, 0.05), (6.27, 0.22, 0.04)], seconds, attack=0.002)


@cache
def celesta(hertz: float) -> Signal:
    """A felt hammer on a steel plate."""
    return modal(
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
    return modal(hertz, [(r, h, share * seconds / 3) for r, h, share in partials], seconds)


@cache
def bones(hertz: float) -> Signal:
    """A dry xylophone."""
    return modal(hertz, [(1, 1, 0.05), (3, 0.35, 0.02), (6.1, 0.12, 0.008)], 0.3, attack=0.0015)


@cache
def marimba(hertz: float) -> Signal:
    """A rosewood bar, carved so that its first overtone lies two octaves up."""
    decay = 0.14 * (440 / hertz) ** 0.5
    return modal(hertz, [(1, 1, decay), (2, 0.1, decay / 2), (4, 0.35, decay / 4)], 5 * decay)


@cache
def glass(hertz: float, seconds: float, attack: float = 0.002) -> Signal:
    """Clinked, or with a long attack, rubbed round the rim. Its flaws make it waver."""
    decay = seconds / 4
    modes = [(1, 1, decay), (1.005, 0.5, decay), (2.32, 0.3, decay / 2), (4.25, 0.1, decay / 5)]
    return modal(hertz, modes, seconds, attack)


@cache
def iron(hertz: float, decay: float) -> Signal:
    """A blade, a link of chain or a jingle: close overtones, and no note."""
    ratios = (1, 1.007, 1.34, 1.71, 2.13, 2.76, 3.29)
    return modal(hertz, [(r, 1 / r, decay / r**0.5) for r in ratios], 5 * decay, attack=0.0015)
