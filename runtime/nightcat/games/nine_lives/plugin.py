"""Nine Lives, as the program shows it."""

from nightcat.games.nine_lives.audio import NineLivesAudio
from nightcat.games.nine_lives.ui.ending import ending
from nightcat.games.nine_lives.ui.hud import NineLivesHud
from nightcat.games.nine_lives.ui.title import NineLivesTitle
from nightcat.games.nine_lives.ui.wording import LESSONS
from nightcat.games.nine_lives.view.view import NineLivesView
from nightcat.ui.plugin import Plugin

PLUGIN = Plugin(
    NineLivesView,
    NineLivesAudio,
    NineLivesHud,
    NineLivesTitle,
    ending,
    lessons=LESSONS,
    own_models=("stalker", "sleeper", "ambusher", "night_cat"),
)
