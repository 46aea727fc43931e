"""The picture of Nine Lives."""
