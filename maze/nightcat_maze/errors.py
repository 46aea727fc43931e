"""Errors that are the user's to fix."""


class UserError(Exception):
    """Bad input or a missing requirement. The message gives cause and cure; show no traceback."""
