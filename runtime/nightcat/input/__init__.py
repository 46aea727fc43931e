"""Keyboard, pointer and gamepads: what is pressed, and what that means."""
