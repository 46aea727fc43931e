"""Nine Lives."""
