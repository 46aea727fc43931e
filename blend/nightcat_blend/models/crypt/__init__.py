"""The crypt's own props."""
