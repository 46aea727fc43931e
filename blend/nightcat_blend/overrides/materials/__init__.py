"""From an artist's materials to the surfaces that the game draws."""
