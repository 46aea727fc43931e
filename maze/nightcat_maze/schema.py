"""What a level file may say. It is a promise: add to it, and take nothing away."""

from nightcat_maze import level

FORMAT = 1
KEYS = ("format", "name", "mode", "seed", "grid", "rules")
MARKERS = {
    level.WALL: "wall",
    level.FLOOR: "floor",
    level.START: "start",
    level.GATE: "gate",
    level.FISH: "fish",
    level.CHASER: "chaser",
    level.CANDLE: "candle",
    level.SPIKES: "spikes",
    level.SIGN: "sign",
    level.LANDMARK: "landmark",
}
LEGEND = ", ".join(f"{marker} {meaning}" for marker, meaning in MARKERS.items())
