"""What is kept beside a remembered box: who entered each figure, and which deeds each game has of it.

Several games may revise a figure, and any may undo its revision, which uncovers the one beneath.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from banker.box.matching import Twins, same_card, twins_of
from banker.box.model import Box, Deed
from banker.storage import data_folder
from banker.storage.data_folder import SideFile
from banker.typed_json import KEY
from ledger.records import Json

_MOST_REVISIONS = 20  # that are kept for one figure
_MOST_GAMES = 30  # whose links are kept; an older game's deeds go by name


class Author(NamedTuple):
    """A game whose figures go to the remembered box."""

    identity: str
    first_deeds: frozenset[str]  # the ids of those that it began with


class Revision(NamedTuple):
    """One game's change to one figure."""

    author: str  # the game's identity; empty for a figure that no game entered
    previous: Json
    value: Json


@dataclass
class RevisionLog:
    """The history of one remembered box."""

    # By figure, the oldest first.
    revisions: dict[str, list[Revision]] = field(default_factory=dict, metadata={KEY: "lessons"})
    # By deed, the game that added it.
    adders: dict[str, str] = field(default_factory=dict)
    # By game, the latest last: each deed that it took from the box or gave to it, with its name in the box.
    links: dict[str, dict[str, str]] = field(default_factory=dict)

    @classmethod
    def _file(cls, game: str) -> "SideFile[RevisionLog]":
        return SideFile(data_folder.folder("boxes", f"{game}-taught.json"), cls)

    @classmethod
    def read(cls, game: str) -> "RevisionLog":
        return cls._file(game).read() or cls()

    def write(self, game: str) -> None:
        self._file(game).write(self)

    def revise(self, path: str, remembered: Json, revision: Revision, taking_back: bool = False) -> Json:
        """Add a revision or take it back, and return the figure to remember from now on."""
        history = self.revisions.get(path, [])
        if not history or history[-1].value != remembered:  # the file was edited by hand, which outranks all
            history = [Revision("", None, remembered)]
        if not taking_back:
            history = [*history, revision]
        while taking_back and (
            own := [at for at, one in enumerate(history) if at and one.author == revision.author]
        ):
            # A void may take back a revision and its corrections.
            taking_back = history.pop(own[-1]).previous != revision.value
        self.revisions[path] = history[-_MOST_REVISIONS:]
        return history[-1].value

    def linked(self, author: Author, box: Box, known: Box) -> Twins:
        """The deeds of a game that are known to be the remembered box's, whatever either now calls them."""
        if author.identity in self.links:
            subjects = {deed.name: deed.subject for deed in known.deeds.values()}
            return {
                own: subjects[name] for own, name in self.links[author.identity].items() if name in subjects
            }
        return {
            deed.subject: deed.subject for deed in box.deeds.values() if self._had(author, box, deed, known)
        }

    def _had(self, author: Author, box: Box, deed: Deed, known: Box) -> bool:
        """Whether a game's deed is the remembered deed of the same id.

        This is for games from before links were recorded.
        """
        if not (twin := known.deeds.get(deed.id)):
            return False
        added = self.adders.get(deed.id) == author.identity
        names = self.revisions.get(f"{deed.subject}.name", [])
        if added and any((one.author, one.value) == (author.identity, deed.name) for one in names):
            return bool(names[-1].value == twin.name)
        unchanged = deed.name == twin.name and same_card(box, deed, known, twin)
        return unchanged and (added or deed.id in author.first_deeds)

    def twins(self, box: Box, known: Box, links: Twins) -> Twins:
        """The twins of a game's things. Only a link reaches an unnamed deed that a game added here."""
        others = [
            f"{deed.subject}.name"
            for key, deed in known.deeds.items()
            if deed.unnamed and self.adders.get(key) and deed.subject not in links.values()
        ]
        return twins_of(box, type(known)(known.flat | dict.fromkeys(others)) if others else known, links)

    def link(self, author: Author, links: Twins, known: Box) -> None:
        """Record a game's links, in place of those that it had."""
        self.links.pop(author.identity, None)
        self.links[author.identity] = {
            own: known.names[twin] for own, twin in links.items() if twin in known.names
        }
        self.links = dict(list(self.links.items())[-_MOST_GAMES:])

    def follow(self, names: dict[str, str]) -> None:
        """Carry the links over to a changed box. `names` has the new name of each deed that is left."""
        for links in self.links.values():
            kept = {own: names[name] for own, name in links.items() if name in names}
            links.clear()
            links |= kept

    def for_replacement(self, old: Box, new: Box) -> "RevisionLog":
        """The log of a box that takes this one's place. No undo reaches into it."""
        twins = twins_of(old, new)
        self.follow({old.names[one]: new.names[twins[one]] for one in twins if old.deed_at(one)})
        stayed = (key for key, deed in old.deeds.items() if twins.get(deed.subject) == deed.subject)
        return RevisionLog({}, {key: self.adders[key] for key in stayed if key in self.adders}, self.links)
