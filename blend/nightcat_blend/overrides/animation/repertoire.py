"""Chooses the action for each of the game's clips, and says how to choose otherwise."""

from collections.abc import Mapping

from nightcat_blend.overrides.animation.actions import ActionSet
from nightcat_blend.overrides.animation.clip_names import (
    clips_line,
    match_clips,
    match_names,
    words_of,
)
from nightcat_blend.overrides.problems import listed
from nightcat_blend.specs import OverrideSpec
from nightcat_maze.problems import quoted

_NOT_FORWARD = ("back", "revers", "straf", "side", "left", "right", "turn")
OPTIONAL_LOOPS = {"ghost": ("flee", "cower")}
"""The game plays these if the model has them. They get no stand-ins."""


class Repertoire:
    def __init__(
        self, actions: Mapping[str, ActionSet], chosen: Mapping[str, str], spec: OverrideSpec
    ) -> None:
        self._chosen, self._spec = chosen, spec
        liveliness = {name: each.liveliness() for name, each in actions.items()}
        self._offered = sorted(actions, key=liveliness.__getitem__)
        # Mixamo's files hold a take that is only the T-pose, beside the one that was asked for.
        self._moving = [name for name in self._offered if liveliness[name]] or self._offered
        self.matches = match_names(spec.clips, self._offered, chosen)
        named = match_names((*spec.clips, "walk"), self._offered, chosen)
        self.matches = self.matches or match_clips(spec.clips, self._moving)
        optional = OPTIONAL_LOOPS.get(spec.name, ()) if named else ()
        self.optional = match_names(optional, self._offered, None)
        self.matches |= self.optional
        self.lone = None if named else self.matches.get("idle")
        """An action that plays only because it is the only one."""
        self.walk = named.get("walk") or self.lone
        """It shows the way that the character faces, even one that never walks in the game."""
        if "run" in spec.clips and "walk" in self.matches:
            # Its own legs, hurried, look better than any stand-in.
            self.matches.setdefault("run", self.matches["walk"])

    @property
    def source(self) -> str | None:
        """The action that stand-ins take their pose from."""
        names = [self.matches.get("idle"), self.walk, *self.matches.values(), *self._moving]
        return next(filter(None, names), None)

    @property
    def needed(self) -> list[str]:
        return list(dict.fromkeys(filter(None, [*self.matches.values(), self.walk, self.source])))

    @property
    def walks_forward(self) -> bool:
        return not any(word.startswith(_NOT_FORWARD) for word in words_of(self.walk or ""))

    def lone_is_a_walk(self) -> None:
        """It must not go on stepping when it stops."""
        if self.lone and "walk" in self.matches:
            del self.matches["idle"]

    def report(self, notes: list[str]) -> None:
        matches, table = self.matches, self._spec.table
        if self.lone:
            how = " and ".join(matches) + (", since it walks" if "idle" not in matches else "")
            line = clips_line({"idle" if "idle" in matches else "walk": self.lone})
            notes.append(
                f"Plays its only clip, {quoted(self.lone)}, as {how}. "
                f"To choose, write a line like this under {table}: {line}"
            )
        elif renamed := [
            f"{quoted(name)} as {clip}" for clip, name in matches.items() if name != clip
        ]:
            notes.append(f"Plays {', '.join(renamed)}.")
        unused = [name for name in self._offered if name not in matches.values()]
        if missing := [clip for clip in self._spec.clips if clip not in matches]:
            posed = f", posed as in {quoted(self.source)}" if self.source else ""
            cure = "."
            # The stillest is offered as the idle, which comes first.
            if offers := dict(zip(missing, (n for n in unused if n in self._moving), strict=False)):
                line = clips_line({**self._chosen, **offers})
                cure = f", or choose some with a line like this under {table}: {line}"
            notes.append(
                f"Made simple clips for {', '.join(missing)}{posed}. "
                f"Add actions with those names{cure}"
            )
        if unused:
            notes.append(f"Left out clips that the game does not play: {listed(unused)}.")
