"""Menus, buttons and the other parts that screens and HUDs are made of."""
