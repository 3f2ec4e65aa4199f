"""What a game tells the reports and the screens about a position."""

from typing import NamedTuple


class Standing(NamedTuple):
    """Something that sets a player apart from simply playing."""

    words: str
    short: str  # for a tile; empty if the game's screen has a sign of its own for it


class Price(NamedTuple):
    """The market price of one of an item."""

    item: str
    name: str
    dollars: int | None  # None while a figure is unknown


class Holding(NamedTuple):
    """Something that a wallet shows as a card of its own, besides a deed."""

    item: str
    name: str
    facts: list[tuple[str, str]]


class Accolade(NamedTuple):
    """The name of a special kind of win, and what it means."""

    name: str
    meaning: str


class Moment(NamedTuple):
    """Something that the table would look up for. Its words, figure and detail read as one sentence."""

    kind: str  # a verb, or another word, by which the screens find its icon and its notes
    player: str
    words: str
    figure: str
    detail: str = ""
    size: int = 0  # in dollars, to rank it among the others
    told: str = ""  # the same in the past tense, for the ending
    title: str = ""  # of the honour that goes to the largest of its kind
    private: bool = False  # it tells of somebody's cash, so it is for the Banker's screen alone


class Honour(NamedTuple):
    """A title that a player has earned, and the words that say why."""

    title: str
    player: str
    words: str
    size: int = 0
    kind: str = ""  # as of a moment
    entries: frozenset[int] = frozenset()  # that earned it


class Distinction(NamedTuple):
    """An honour for whoever received, or paid, the most under one of the report's headings."""

    title: str
    heading: str
    words: str  # follow the player's name, with {} for the amount
    paid: bool = False


class Change(NamedTuple):
    """One line of a forecast: something about a player that an action would change."""

    label: str
    after: str = ""
    before: str = ""
    gain: int = 0  # its sign says whether the player has more or less
    brief: str = ""  # the same in a few words, for a button; empty if it would not be missed there
    of_worth: bool = False  # it tells of their worth, which a table may keep from the phones

    @property
    def figures(self) -> str:
        return " → ".join(filter(None, [self.before, self.after]))
