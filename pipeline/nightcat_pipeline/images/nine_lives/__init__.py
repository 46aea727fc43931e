"""The images of Nine Lives."""
