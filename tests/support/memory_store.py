"""A store with no disk: a flat table of names, as a browser's storage is."""

import errno
from contextlib import contextmanager
from itertools import count


class MemoryStore:
    cure = "free some room"

    def __init__(self):
        self.files = {}
        self.full = False
        """While it is, every write fails."""
        self._locked = set()

    def locate(self, name):
        return f"memory:{name}"

    def names(self, folder):
        return [name for name in self.files if name.rpartition("/")[0] == folder]

    def read(self, name, limit):
        return self._get(name)[: limit + 1]

    @contextmanager
    def locked(self, part):
        if part in self._locked:
            raise OSError(errno.EBUSY, "Another copy of the game is using it")
        self._locked.add(part)
        try:
            yield
        finally:
            self._locked.remove(part)

    def write(self, name, data):
        assert name.partition("/")[0] in self._locked
        if self.full:
            raise OSError(errno.ENOSPC, "There is no room")
        self.files[name] = data

    def set_aside(self, name):
        names = (name.replace(".", f".damaged-{number}.") for number in count(1))
        aside = next(each for each in names if each not in self.files)
        assert name in self._locked
        self.files[aside] = self.files.pop(name)
        return self.locate(aside)

    def remove(self, name):
        self._get(name)
        del self.files[name]

    def _get(self, name):
        if name not in self.files:
            raise FileNotFoundError(errno.ENOENT, "There is no such file")
        return self.files[name]
