"""What can happen in a run of Nine Lives."""

from enum import StrEnum


class EventKind(StrEnum):
    # The index of these is the fish's. Golden fish have a list of their own.
    PICKED_UP = "picked_up"
    GOLDEN_TAKEN = "golden_taken"

    GATE_OPENED = "gate_opened"
    GATE_SHUT = "gate_shut"
    """The player has just walked up to the closed gate."""
    WON = "won"
    LOST = "lost"
    PROMPTED = "prompted"
    """The index is the prompt's. Each text is given once a run."""

    SHADED = "shaded"
    UNSHADED = "unshaded"
    FLARED = "flared"
    NO_OIL = "no_oil"
    CRACKED = "cracked"
    """Bones have cracked, and are heard within `bones_cells`."""
    MOON_COMING = "moon_coming"
    MOON_GONE = "moon_gone"

    # The shrine's.
    REFILLED = "refilled"
    SHRINE_READY = "shrine_ready"

    # The yarn's.
    ROLLED = "rolled"
    YARN_STOPPED = "yarn_stopped"

    # The cat's. A cat that changes its state also gives the state's own name as a kind.
    HIT = "hit"
    PROWLING = "prowling"
    SLEEPING = "sleeping"
    SUSPICIOUS = "suspicious"
    HUNTING = "hunting"
    SEARCHING = "searching"
    AMBUSHING = "ambushing"
    RETURNING = "returning"
    DAZZLED = "dazzled"
    PLAYING = "playing"
    GLOATING = "gloating"
    BEATEN = "beaten"

    # The beacon's.
    BEACON_LIT = "beacon_lit"
    """The Night Cat is scorched, and begins its next phase."""
    BEACON_UNFED = "beacon_unfed"
    """A flare beside it came to nothing, for want of fish."""
    BEACON_MISSED = "beacon_missed"
    """A flare beside it came to nothing, as the Night Cat was not in its ring."""
    BEACONS_FED = "beacons_fed"
    """Enough fish are taken to light one more. This has no index."""
