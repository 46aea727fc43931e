"""progress.json: the stars won on each level of a campaign, and so which levels are open."""

from collections.abc import Mapping

from nightcat.session.json_text import checked
from nightcat.session.saved.document import Complain, Document, Fields
from nightcat.session.store import PROGRESS, Store
from nightcat.sim.mode import Campaign, Mode

Stars = frozenset[str]


class Progress:
    """Levels go by their shipped names, so that stars outlast a change to a level's layout."""

    def __init__(self, store: Store | None, modes: Mapping[str, Mode], complain: Complain) -> None:
        """With no store, it lasts until the game quits."""
        self.file = Document(store, PROGRESS, ("stars",), complain)
        campaigns = [mode.campaign for mode in modes.values() if mode.campaign]
        self._campaign_of = {name: each for each in campaigns for name in each.levels}
        if any(checked(entry, list[str]) is None for entry in self.file.fields["stars"].values()):
            complain(f"{self.file.location} has stars that cannot be read. The rest are kept.")

    def stars(self, level: str) -> Stars:
        """One that this version does not know stays in the file, and is not counted."""
        return frozenset(self._campaign_of[level].stars).intersection(
            _kept(self.file.fields, level)
        )

    def is_locked(self, level: str) -> bool:
        """A campaign's level is, until it or the one before it has been won. Any star is a win."""
        levels = self._campaign_of[level].levels if level in self._campaign_of else (level,)
        place = levels.index(level)
        return place > 0 and not (self.stars(level) or self.stars(levels[place - 1]))

    def wins(self, campaign: Campaign) -> int:
        return sum(bool(self.stars(level)) for level in campaign.levels)

    def total(self, campaign: Campaign) -> int:
        return sum(len(self.stars(level)) for level in campaign.levels)

    def next_up(self, campaign: Campaign) -> str:
        """The first level not yet won, or else the first that lacks a star, or else the first."""
        counts = {level: len(self.stars(level)) for level in campaign.levels}
        return min(counts, key=lambda n: (counts[n] > 0, counts[n] == len(campaign.stars)))

    def add(self, level: str, stars: Stars) -> Stars:
        """Gives those that are new."""

        def edit(fields: Fields) -> None:
            fields["stars"][level] = sorted({*_kept(fields, level), *map(str, stars)})

        if new := stars - self.stars(level):
            self.file.change(edit)
        else:
            self.save()
        return new

    def save(self) -> None:
        self.file.save()


def _kept(fields: Fields, level: str) -> list[str]:
    entry = fields["stars"].get(level)
    return [star for star in entry if isinstance(star, str)] if isinstance(entry, list) else []
