"""The cards that a table has drawn. A card is only its shape and its amounts; its words stay on it."""

from typing import NamedTuple

from banker.accounts import BANK, EVERYONE, KITTY
from banker.money import dollars

MOST_CARDS = 100
DRAWER = "player"
# Who pays whom.
PAYMENTS = {
    "from-bank": (BANK, DRAWER),
    "to-bank": (DRAWER, BANK),
    "to-kitty": (DRAWER, KITTY),
    "from-everyone": (EVERYONE, DRAWER),
    "to-everyone": (DRAWER, EVERYONE),
}


class Card(NamedTuple):
    """A drawn card: its shape, which says who pays whom, and its amounts."""

    shape: str
    amounts: tuple[int, ...]  # one, unless the shape is a game's own

    @property
    def id(self) -> str:
        return f"{self.shape}.{'-'.join(map(str, self.amounts))}"

    @property
    def figures(self) -> str:
        return " / ".join(map(dollars, self.amounts))
