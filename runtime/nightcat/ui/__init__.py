"""Panels, HUD and on-screen controls."""
