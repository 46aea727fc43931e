"""Night Cat Maze, as the program shows it."""

from nightcat.games.night_cat.audio import NightCatAudio
from nightcat.games.night_cat.ui.hud import NightCatHud
from nightcat.games.night_cat.ui.panels import ending, title
from nightcat.games.night_cat.ui.wording import LESSONS
from nightcat.games.night_cat.view.view import NightCatView
from nightcat.ui.plugin import Plugin

PLUGIN = Plugin(
    NightCatView,
    NightCatAudio,
    NightCatHud,
    title,
    ending,
    lessons=LESSONS,
)
