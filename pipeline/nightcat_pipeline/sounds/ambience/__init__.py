"""The voices of a place. Each makes one stereo loop, and is named as its level is in the style."""

SECONDS = 19.0
"""Unlike the length of any of the music, so that the two never meet the same way twice."""
