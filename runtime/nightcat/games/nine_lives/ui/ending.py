"""Nine Lives' endings: the stars of a win, and what went wrong in a loss."""

from functools import partial

from nightcat.games.nine_lives.sim.mode import CAMPAIGN
from nightcat.games.nine_lives.sim.snapshot import NineLivesSnapshot, Star
from nightcat.games.nine_lives.ui import art, nights, tips
from nightcat.games.nine_lives.ui.credits import Credits
from nightcat.games.nine_lives.ui.night_map import NightMap
from nightcat.games.nine_lives.ui.nights import LIVES
from nightcat.sim.core import Outcome
from nightcat.ui import font, icons
from nightcat.ui.canvas import Canvas, Sprite
from nightcat.ui.easing import bump, clamp, ease_out, smooth
from nightcat.ui.screens.ending import FIGURES, STRIP, Ending, EndingContent, Offers
from nightcat.ui.screens.offers import Offer
from nightcat.ui.shell import Shell
from nightcat.ui.surface import Surface
from nightcat.ui.theme import CANDLELIGHT, CREAM, GOLD, LILAC, MUTED, WAX, WELL
from nightcat.ui.words import timed

STAR, BURST, LIFE, TIP_ICON = 36.0, 110.0, 25.0, 60.0
FIRST_STAR_SECONDS, STAR_SECONDS = 0.35, 0.45
"""From the panel's appearing to the first new star, and then from each to the next."""
DAWN_DELAY, LOSS_DELAY = 3.0, 0.45
STARS = FIGURES._replace(y=FIGURES.y - 3, height=FIGURES.height + 5)
TIP = FIGURES._replace(height=STRIP.bottom - FIGURES.y)


def ending(canvas: Canvas, shell: Shell, game: NineLivesSnapshot) -> Ending:
    return (Won if game.outcome is Outcome.WON else Lost)(canvas, shell, game)


class _NightEnding(Ending):
    """A maze that is not one of the nights has the usual ways on."""

    def __init__(self, canvas: Canvas, shell: Shell, game: NineLivesSnapshot) -> None:
        self._game = game
        # Not the game's own level, which in a replay has every rule written into it.
        self._night = nights.night_of(shell, shell.config.setup.level)
        super().__init__(canvas, shell, self._describe(shell))

    @property
    def has_strip(self) -> bool:
        return True

    def _describe(self, shell: Shell) -> EndingContent:
        raise NotImplementedError

    def _show_map(self) -> None:
        self.shell.show_page(NightMap(self.canvas, self.shell))


class Lost(_NightEnding):
    delay = LOSS_DELAY

    def offers(self, shell: Shell) -> Offers:
        if not self._night:
            return super().offers(shell)
        again = Offer("Try Again", self._night.heading, shell.restart, icons.RESTART)
        return again, {"Map": self._show_map}

    def draw_results(self, surface: Surface) -> None:
        surface.box(TIP, WELL)
        icon, x = art.CATS[tips.catcher(self._game).kind], TIP.x + TIP_ICON + 20
        surface.icon(icon, (TIP.x + 10 + TIP_ICON / 2, TIP.centre[1]), TIP_ICON)
        lines = font.wrapped(tips.tip(self._game), 15, TIP.right - x - 10, 5)
        surface.lines(lines, (x, TIP.centre[1]), 15, 19, CREAM)

    def _describe(self, shell: Shell) -> EndingContent:
        return EndingContent("Caught!", WAX, icons.CAUGHT, tips.blame(self._game), (), "Try Again")


class Won(_NightEnding):
    _beats = -FIRST_STAR_SECONDS / STAR_SECONDS

    def offers(self, shell: Shell) -> Offers:
        if not (night := self._night):
            return super().offers(shell)
        other = {"Map": self._show_map}
        if self._is_dawn:
            return Offer("The end", "and the credits", self._roll_credits, icons.PLAY), other
        later = nights.night(shell, CAMPAIGN.levels[night.number])
        if later.locked:  # This was a bot's run, or someone else's replay.
            return Offer("Play Again", night.heading, shell.restart, icons.RESTART), other
        onward = partial(shell.play_level, later.address)
        return Offer("Next night", later.heading, onward, icons.PLAY), other

    def back(self) -> None:
        """The title moves on with the player."""
        if self._counted:
            self.shell.open_level(self.shell.progress.next_up(CAMPAIGN))
        else:
            super().back()

    def draw_results(self, surface: Surface) -> None:
        kept = self._night.stars if self._night and self._counted else frozenset()
        self._places = {}
        for well, star in zip(STARS.columns([1] * len(Star), 8), Star, strict=True):
            had = (star in kept or star in self._game.stars) and star not in self._new
            self._places[star] = place = (well.centre[0], well.y + 3 + STAR / 2)
            surface.box(well, WELL)
            won = had or star in self._new
            surface.icon(art.STAR if had else art.NO_STAR, place, STAR, "Won" if won else "Not won")
            paint = GOLD if star in self._new else CREAM if had else MUTED
            surface.text(nights.STAR_NAMES[star], (place[0], well.bottom - 11), 13, paint, "centre")
        surface.box(STRIP, WELL)
        summary, y = self.shell.score_summary, STRIP.centre[1]
        time = timed(self._game.seconds)
        record = f"Best {timed(summary.best.seconds)}" if summary.best else ""
        record, paint = ("New best!", GOLD) if summary.new_best else (record, LILAC)
        x, right = STRIP.x + 14, STRIP.right - 14
        if self._counted:
            self._lives_at = (STRIP.x + 8 + LIVES * LIFE / 2, y)
            nights.draw_lives(surface, nights.lives_left(self.shell), self._lives_at, LIFE)
            surface.text(time, (right, y - 8), 16, CREAM, "right")
            surface.text(record, (right, y + 10), 13, paint, "right")
        else:
            surface.text(f"Time {time}", (x, y), 17, CREAM)
            surface.text(record, (right, y), 15, paint, "right")

    def compose(self) -> None:
        super().compose()
        icon = self.canvas.icon
        self._stars = [
            (Sprite(self, icon("burst", BURST)), Sprite(self, icon(art.STAR, STAR)))
            for _ in self._new
        ]
        self._life = (
            Sprite(self, icon(art.NIGHT_CAT, LIFE * nights.LIFE_SHARE))
            if self._cost_a_life
            else None
        )
        self._celebrate()

    def update(self, dt: float, *, wanted: bool = True) -> None:
        super().update(dt, wanted=wanted)
        if wanted and not self.delay and self._beats < len(self._new) + 2:
            before, self._beats = self._beats, self._beats + dt / STAR_SECONDS
            if any(before < index <= self._beats for index in range(len(self._new))):
                self.shell.sound("star")
            self._celebrate()

    def _celebrate(self) -> None:
        """Each new star lands on its own beat, and then the life that was lost drifts off."""
        moving, (left, top) = not self.canvas.settings.reduced_motion, self.panel[:2]
        for index, (star, (burst, sprite)) in enumerate(zip(self._new, self._stars, strict=True)):
            way, (x, y) = clamp(self._beats - index), self._places[star]
            sprite.place((left + x, top + y), 1 + moving * 0.7 * bump(way))
            sprite.fade(clamp(4 * way))
            burst.place(sprite.rect.centre, 0.3 + 0.7 * ease_out(way))
            burst.fade(moving * (way > 0) * (1 - smooth(way)))
        if self._life:
            way = clamp((self._beats - len(self._new)) / 2)
            x, y = nights.life_place(nights.lives_left(self.shell), self._lives_at, LIFE)
            self._life.place((left + x, top + y - moving * 14 * way), 1 + moving * way)
            self._life.fade(1 - smooth(way))

    def _describe(self, shell: Shell) -> EndingContent:
        new = shell.score_summary.new_stars
        self._counted = new is not None and self._night is not None
        self._new = [star for star in Star if star in (new or ())]
        self._cost_a_life = self._counted and Star.ESCAPED in self._new
        self._is_dawn = self._night is not None and self._night.number == LIVES
        remark = "Scratched, but free."
        if self._cost_a_life:
            left = nights.lives_left(shell)
            remark = f"The Night Cat loses a life. {left} to go!"
            remark = remark if left else "The Night Cat has lost its last life."
        elif self._new:
            remark = "A new star!" if len(self._new) == 1 else "Two new stars!"
        elif Star.UNTOUCHED in self._game.stars:
            remark = "And not a claw was laid on you."
        if self._is_dawn:
            self.delay = DAWN_DELAY
            return EndingContent("Dawn breaks", CANDLELIGHT, art.DAWN, remark, (), "Play Again")
        return EndingContent("You escaped!", CANDLELIGHT, icons.ESCAPED, remark, (), "Play Again")

    def _roll_credits(self) -> None:
        self.shell.show_page(Credits(self.canvas, self.shell, NightMap, at_dawn=True))
