"""From a colour as artists write it to the one that light is worked out with."""

_DECIMALS = 6
"""`pow` differs between platforms in its last bits, which must not reach a cache key."""


def to_linear(colour: str) -> tuple[float, float, float]:
    """Of sRGB, written `#rrggbb`."""
    encoded = [byte / 255 for byte in bytes.fromhex(colour[1:])]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in encoded]
    red, green, blue = (round(channel, _DECIMALS) for channel in linear)
    return red, green, blue
