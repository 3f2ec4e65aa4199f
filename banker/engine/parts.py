"""The parts that a game is described with: its pieces, statuses and settings."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from banker.money import dollars, read_number
from banker.words import pick

T_co = TypeVar("T_co", bound=int | str, covariant=True)


class Pledge(NamedTuple):
    """The Bank's claim on a piece that has been pawned."""

    item: str
    principal: int
    words: str  # of such a piece, after its count


@dataclass(frozen=True)
class Piece:
    """A kind of thing that is counted, other than cash, deeds and claims: a building, say."""

    one: str
    many: str = ""  # if not `one` with an s
    word: str = ""  # what a bundle calls it; empty if it cannot be handed over
    label: str = ""  # in the ledger, if not its item's name
    code: str = ""  # in a journal, likewise
    supply: int | None = None  # how many the box holds, if the Bank cannot issue more
    level: int = 0  # how far one raises the deed that it stands on
    pledge: Pledge | None = None


@dataclass(frozen=True)
class Status:
    """A state that a player can be in, such as playing."""

    words: str  # after "Ann is"
    badge: str = ""
    on_the_board: bool = True  # so they can land on a space, and count among "everyone"
    counts_misses: bool = False


@dataclass(frozen=True)
class Setting(Generic[T_co]):
    """A figure or a house rule that the table chooses."""

    key: str
    label: str
    default: T_co
    options: Mapping[str, str] = field(default_factory=dict)  # value → plain words; empty for a number
    least: int = 1
    money: bool = True
    presets: tuple[int, ...] = ()  # other figures that a table is likely to want

    def read(self, text: str) -> int | str:
        return pick("choice", text, self.options) if self.options else read_number(text, self.least)

    def words(self, value: int | str) -> str:
        if isinstance(value, str):
            return self.options[value]
        return dollars(value) if self.money else str(value)


SHOW_WORTH = Setting(
    "show-worth", "The players' tiles show", "no", {"no": "Cash alone", "yes": "Cash and worth"}
)
