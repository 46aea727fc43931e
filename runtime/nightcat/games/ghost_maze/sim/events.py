"""The kinds of event in Ghost Maze."""

from enum import StrEnum


class EventKind(StrEnum):
    BLACKOUT = "blackout"
    LIGHT_RETURNED = "light_returned"
    ARRIVED = "arrived"
    """Blinky has come, or come back after a touch. This and the next two say where it now is."""
    APPARITION = "apparition"
    RELOCATED = "relocated"
    TOUCHED = "touched"
    """Blinky has hurt the player, and vanished."""
    SPIKES_WARNED = "spikes_warned"
    """This and the next two are told only within hearing. The index is the spikes'."""
    SPIKES_RAISED = "spikes_raised"
    SPIKES_LOWERED = "spikes_lowered"
    SPIKED = "spiked"
    """The player has been hurt. The index is the spikes'."""
    SIGN_READ = "sign_read"
    """The player has walked up to a sign. The index is the sign's."""
    WON = "won"
    LOST = "lost"
