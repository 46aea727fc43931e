"""A cat's states, and what moves it between them. It is never told where the ghost is."""

from copy import copy

from nightcat.games.nine_lives.sim.cats import Cat, CatState
from nightcat.games.nine_lives.sim.paths import FAST_TURN, SLOW_TURN, Paths, turn
from nightcat.games.nine_lives.sim.patrol import Patrol
from nightcat.games.nine_lives.sim.rules import NineLivesRules
from nightcat.games.nine_lives.sim.senses import NOTHING, Glimpse, Sensed
from nightcat.games.nine_lives.sim.things import Yarn
from nightcat.sim.core import Point, ticks_in
from nightcat_maze.rng import Rng

_DOUBT_TICKS = ticks_in(1.5)
"""How long a full alarm takes to ebb, so that flickering the shade does not fool a cat."""
_ALREADY_ALARMED = 0.5
_FOLLOW_THROUGH_CELLS = 3
"""A hunter that has lost the ghost runs on this far, the way that it was last seen to go."""
_LONGEST_TRIP_TICKS = ticks_in(8)
_WEARY_SECONDS = 2.0
"""A sleeper that has tired heeds nothing for this long, or it would only begin again."""
_PLAY_REACH = 1.3
_SWEEP = 0.03
"""How fast a searching cat looks round, in radians a tick."""
_CALM = (CatState.PROWLING, CatState.SLEEPING, CatState.RETURNING)


class Mind:
    def __init__(
        self, cat: Cat, paths: Paths, rules: NineLivesRules, difficulty: str, rng: Rng
    ) -> None:
        self.cat = cat
        self.sleepy = cat.state is CatState.SLEEPING
        """Whether it soon tires of a chase, and goes home to sleep."""
        self._paths = paths
        self._rules = rules
        self._patrol = Patrol(cat, paths, rules.prowl_speed, rng)
        self._bed_facing = cat.facing_x, cat.facing_z
        self._suspicion_ticks = max(1, ticks_in(rules.suspicion_seconds_on(difficulty)))
        self._before = cat.state
        """What it goes back to if its suspicion comes to nothing."""
        self._trip = self._stay = 0
        """The ticks left for reaching its goal, and then for staying there."""
        self._trail: Glimpse | None = None
        self._roused = False
        self._yarn: Yarn | None = None
        self._roll = 0

    def imagined(self, rng: Rng) -> "Mind":
        """A copy for a bot to run ahead, which cannot foresee the real one's choices."""
        mind = copy(self)
        mind.cat, mind._patrol = copy(self.cat), copy(self._patrol)
        mind._patrol.rng = rng
        return mind

    def state(self) -> list[float | str | None]:
        cat = self.cat
        return [cat.x, cat.z, cat.facing_x, cat.facing_z, cat.state, self._trip, self._stay]

    def stun(self, state: CatState, seconds: float, source: Point) -> None:
        """Afterwards it searches where the light or the ghost was."""
        self._enter(state, source, stay=seconds)

    def step(self, sensed: Sensed, ticks: int = 1) -> None:
        weary = self.cat.state is CatState.RETURNING and not self._stayed(ticks)
        if sensed is not NOTHING and not weary:
            self._react(sensed)
        cat, state = self.cat, self.cat.state
        if state is CatState.PROWLING:
            self._patrol.step(cat, ticks)
        elif state is CatState.SUSPICIOUS:
            self._stare(ticks, seen=sensed.ghost is not None)
        elif state is CatState.HUNTING:
            self._hunt(ticks, seen=sensed.ghost is not None)
        elif state in (CatState.SEARCHING, CatState.AMBUSHING):
            self._search(ticks)
        elif state is CatState.PLAYING:
            self._play(ticks)
        elif state is CatState.RETURNING:
            self._go_to_bed(ticks)
        elif state in (CatState.DAZZLED, CatState.GLOATING) and self._stayed(ticks):
            if self.sleepy:
                self._give_up()
            else:
                self._look_into((cat.goal_x, cat.goal_z))

    def _react(self, sensed: Sensed) -> None:
        cat, yarn = self.cat, sensed.yarn
        if yarn and (yarn is not self._yarn or yarn.rolls != self._roll):
            self._yarn, self._roll = yarn, yarn.rolls
            self._enter(CatState.PLAYING, (yarn.x, yarn.z), stay=self._rules.play_seconds)
        elif sensed.ghost:
            self._see(sensed.ghost)
        elif cat.state in (CatState.HUNTING, CatState.SUSPICIOUS) and sensed.noise:
            cat.goal_x, cat.goal_z = sensed.noise
            self._trail, self._before = None, CatState.SEARCHING
            self._roused = self.sleepy
        elif sensed.call and cat.state is not CatState.HUNTING:
            self._trail = sensed.call
            place = self._paths.ahead_of(*sensed.call, self._rules.ambush_cells)
            self._enter(CatState.AMBUSHING, place, stay=self._rules.search_seconds)
        elif sensed.noise and self.sleepy:
            self._suspect(sensed.noise)
            self._trail, self._roused = None, True
        elif sensed.noise:
            self._look_into(sensed.noise)

    def _see(self, ghost: Glimpse) -> None:
        cat, place = self.cat, (ghost.x, ghost.z)
        self._trail = ghost
        if cat.state is CatState.AMBUSHING:
            self._enter(CatState.HUNTING, place)
        elif cat.state in (CatState.HUNTING, CatState.SUSPICIOUS):
            cat.goal_x, cat.goal_z = place
            self._trip = _LONGEST_TRIP_TICKS
        else:
            self._suspect(place)

    def _enter(self, state: CatState, goal: Point, stay: float = 0.0) -> None:
        cat = self.cat
        cat.state, (cat.goal_x, cat.goal_z), cat.alarm = state, goal, 0.0
        self._trip, self._stay, self._roused = _LONGEST_TRIP_TICKS, ticks_in(stay), False

    def _suspect(self, place: Point) -> None:
        self._before = self.cat.state
        self._enter(CatState.SUSPICIOUS, place)
        self.cat.alarm = 0.0 if self._before in _CALM else _ALREADY_ALARMED

    def _look_into(self, place: Point) -> None:
        self._enter(CatState.SEARCHING, place, stay=self._rules.search_seconds)

    def _give_up(self) -> None:
        state = CatState.RETURNING if self.sleepy else CatState.PROWLING
        self._enter(state, (self.cat.x, self.cat.z))

    def _stayed(self, ticks: int) -> bool:
        self._stay -= ticks
        return self._stay <= 0

    def _travelled(self, speed: float, ticks: int, look_at: Point | None = None) -> bool:
        arrived = self._trip <= 0 or self._paths.run(self.cat, speed, ticks, look_at)
        self._trip = 0 if arrived else self._trip - ticks
        return arrived

    def _stare(self, ticks: int, *, seen: bool) -> None:
        cat = self.cat
        goal = cat.goal_x, cat.goal_z
        turn(cat, cat.goal_x - cat.x, cat.goal_z - cat.z, FAST_TURN, ticks)
        cat.alarm += ticks / (self._suspicion_ticks if seen or self._roused else -_DOUBT_TICKS)
        if cat.alarm >= 1:
            self._enter(CatState.HUNTING, goal, stay=self._rules.sleeper_seconds)
        elif cat.alarm <= 0 and self._before in _CALM:
            self._give_up()
        elif cat.alarm <= 0:
            self._look_into(goal)

    def _hunt(self, ticks: int, *, seen: bool) -> None:
        cat, rules = self.cat, self._rules
        speed = rules.sleeper_speed if self.sleepy else rules.hunt_speed
        arrived = self._travelled(speed, ticks, (cat.goal_x, cat.goal_z) if seen else None)
        if self.sleepy and self._stayed(ticks):
            self._enter(CatState.RETURNING, (cat.x, cat.z), stay=_WEARY_SECONDS)
        elif arrived and not seen and self._trail:
            cat.goal_x, cat.goal_z = self._paths.ahead_of(*self._trail, _FOLLOW_THROUGH_CELLS)
            self._trail, self._trip = None, _LONGEST_TRIP_TICKS
        elif arrived and not seen:
            self._look_into((cat.x, cat.z))

    def _search(self, ticks: int) -> None:
        cat, rules = self.cat, self._rules
        ambush = self._trail if cat.state is CatState.AMBUSHING else None
        if not self._travelled(rules.hunt_speed if ambush else rules.search_speed, ticks):
            return
        if ambush:
            turn(cat, ambush.x - cat.x, ambush.z - cat.z, FAST_TURN, ticks)
        else:
            turn(cat, -cat.facing_z, cat.facing_x, _SWEEP, ticks)
        if self._stayed(ticks):
            self._give_up()

    def _play(self, ticks: int) -> None:
        cat, yarn = self.cat, self._yarn
        if yarn and self._trip > 0 and yarn.rolls == self._roll:
            cat.goal_x, cat.goal_z = yarn.x, yarn.z
            if cat.distance_to(yarn.x, yarn.z) > _PLAY_REACH:
                self._travelled(self._rules.hunt_speed, ticks)
                return
            if yarn.way != (0, 0):
                return
        self._trip = 0
        if self._stayed(ticks):
            self._give_up()

    def _go_to_bed(self, ticks: int) -> None:
        cat, home = self.cat, self._patrol.home
        if self._paths.stroll(cat, home, self._rules.prowl_speed, ticks) and (
            turn(cat, *self._bed_facing, SLOW_TURN, ticks) > 1 - SLOW_TURN
        ):
            self._enter(CatState.SLEEPING, (cat.x, cat.z))
