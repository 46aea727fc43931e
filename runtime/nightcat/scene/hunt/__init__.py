"""The figures that the games of fish, cats and a gate share."""
