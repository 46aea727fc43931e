"""What a menu may ask of the program."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple, Protocol

from nightcat.session.library import Library
from nightcat.session.run_config import RunConfig
from nightcat.session.saved.progress import Progress
from nightcat.session.saved.records import Best
from nightcat.session.saved.score_summary import ScoreSummary
from nightcat.session.settings import Settings, Value
from nightcat.sim.mode import Mode
from nightcat.ui import icons
from nightcat.ui.backend import Colour, ImageName
from nightcat.ui.theme import LILAC
from nightcat_maze.level import Level

if TYPE_CHECKING:
    from nightcat.ui.widgets.menu import Menu


class GameCard(NamedTuple):
    """How the titles and the picker show a game."""

    emblem: ImageName = icons.GHOST
    blurb: str = ""
    colour: Colour = LILAC
    cover: ImageName | None = None
    """Shown in place of each map, if a map would give the way away."""
    prizes: tuple[str, str] = ("relic", "relics")
    """What it calls one of a level's fish, and several."""


class SettingsEditor(Protocol):
    @property
    def settings(self) -> Settings: ...

    @property
    def quality(self) -> str:
        """The one in use, which the game picks if the setting is automatic."""

    def set(self, name: str, value: Value) -> None: ...
    def set_difficulty(self, difficulty: str) -> None: ...
    def bind(self, keys: Mapping[str, str]) -> None: ...


class Shell(Protocol):
    @property
    def config(self) -> RunConfig: ...
    @property
    def score_summary(self) -> ScoreSummary: ...
    @property
    def live_settings(self) -> SettingsEditor: ...

    @property
    def watching(self) -> bool:
        """Whether a replay is on show."""

    def choose(self, make_config: Callable[[RunConfig], RunConfig]) -> None:
        """Go to the title of another maze, made from the present one's config."""

    @property
    def games(self) -> Mapping[str, Mode]: ...

    @property
    def library(self) -> Library: ...

    @property
    def progress(self) -> Progress: ...

    @property
    def last_offer(self) -> Mapping[str, Callable[[], None]]:
        """The last button of a title and of the pause panel, by its caption: usually Quit."""

    def open_level(self, address: str) -> None:
        """Go to the title of a level in the library."""

    def open_game(self, name: str) -> None:
        """Go to a game's title, with the maze and setup that the player last had."""

    def play(self, make_config: Callable[[RunConfig], RunConfig]) -> None:
        """As `choose`, but begin the run."""

    def play_level(self, address: str) -> None:
        """As `open_level`, but begin the run."""

    def best_of(self, level: Level) -> Best | None:
        """The record on a level of this game, as it is now set up."""

    def card_of(self, game: str) -> GameCard: ...

    def restart(self) -> None:
        """Begin a run: in a new maze, if the game has one for each."""

    def retry(self) -> None:
        """Begin a run in the same maze."""

    def show_page(self, page: "Menu") -> None:
        """Open one of a game's own."""

    def close_page(self) -> None:
        """Go back to the title, the pause panel or the ending."""

    def show_title(self) -> None: ...
    def show_picker(self) -> None: ...
    def show_settings(self, tab: str | None = None) -> None: ...
    def show_keys(self) -> None: ...
    def show_lessons(self) -> None: ...
    def watch(self) -> None: ...
    def watch_best(self) -> None: ...
    def skip_replay(self) -> None: ...
    def pause(self) -> None: ...
    def resume(self) -> None: ...
    def sound(self, name: str) -> None: ...
