"""The things that a level of Nine Lives may hold."""
