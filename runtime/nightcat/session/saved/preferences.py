"""settings.json: the settings, the keys, and how each game was last set up."""

from collections.abc import Collection, Iterable, Mapping
from itertools import count

from nightcat.session.bindings import DEFAULTS, Bindings, suits
from nightcat.session.saved.document import Complain, Document
from nightcat.session.saved.setups import describe_setup, restored_setup
from nightcat.session.settings import STEPS, Settings, Value, accepted, expectation
from nightcat.session.store import SETTINGS, Store
from nightcat.sim.core import Setup
from nightcat.sim.mode import Mode
from nightcat_maze.problems import quoted, suggestion

TABLES = ("keys", "games")
_MOST_COMPLAINTS = 50


class Preferences:
    """One bad value is reported and passed over. It costs none of the others, and stays put."""

    def __init__(self, store: Store | None, modes: Mapping[str, Mode], complain: Complain) -> None:
        self.file = Document(store, SETTINGS, TABLES, complain)
        self._modes, self._complain = modes, complain
        self.settings = Settings()
        self.bindings = Bindings()
        self._chosen: set[str] = set()
        """The actions whose keys are the player's choice."""
        fields = self.file.fields
        for name in _names_to_read(fields, (*STEPS, "format", *TABLES)):
            if name not in ("format", *TABLES):
                self._read_setting(name, fields[name])
        for action in _names_to_read(fields["keys"], DEFAULTS):
            self._read_key(action, fields["keys"][action])
        self.bindings.make_room(self._chosen)

    def set(self, name: str, value: Value) -> None:
        setattr(self.settings, name, value)
        self.file.change(lambda fields: fields.update({name: value}))

    def bind(self, keys: Mapping[str, str]) -> None:
        self.bindings.keys.update(keys)
        self._chosen.update(keys)
        self.bindings.make_room(self._chosen)
        self.file.change(lambda fields: fields["keys"].update(keys))

    def remember(self, setup: Setup) -> None:
        entry = {setup.level.mode: describe_setup(setup)}
        if not entry.items() <= self.file.fields["games"].items():
            self.file.change(lambda fields: fields["games"].update(entry))

    def restore(self, setup: Setup) -> Setup:
        """With the players, difficulty and options that its game last had."""
        mode, saved = setup.level.mode, self.file.fields["games"]
        try:
            return restored_setup(self._modes[mode], setup, saved.get(mode, {}))
        except ValueError as error:
            self._report(f"In the setup of {mode}, {error}.")
            return setup

    def save(self) -> None:
        self.file.save()

    def _read_setting(self, name: str, value: object) -> None:
        if name not in STEPS:
            self._report(f"There is no setting {quoted(name)}. {suggestion(name, STEPS)}")
        elif (usable := accepted(name, value)) is None:
            self._report(f'"{name}" should be {expectation(name)}.')
        else:
            setattr(self.settings, name, usable)

    def _read_key(self, action: str, key: object) -> None:
        name = key.strip().lower() if isinstance(key, str) else ""
        if action not in DEFAULTS:
            self._report(f"There is no action {quoted(action)}. {suggestion(action, DEFAULTS)}")
        elif not suits(action, name):
            self._report(f'"{action}" should be a name such as "{DEFAULTS[action]}".')
        else:
            self.bindings.keys[action] = name
            self._chosen.add(action)

    def _report(self, problem: str) -> None:
        self._complain(f"{self.file.location}: {problem}")


def _names_to_read(names: Iterable[str], known: Collection[str]) -> list[str]:
    """A file of thousands of unknown names is not ours, and need not have each one corrected."""
    unknown = count()
    return [name for name in names if name in known or next(unknown) < _MOST_COMPLAINTS]
