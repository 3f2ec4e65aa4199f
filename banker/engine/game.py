"""What a game supplies to the table: its actions, its settings, and the points where the two differ."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from banker.box.model import Deed
from banker.engine.position import Position
from banker.engine.worth import Worth
from banker.money import read_number
from banker.words import pick
from ledger.records import Fact, Json

if TYPE_CHECKING:
    from banker.engine.action import Action
    from banker.engine.bundles import Bundle
    from banker.engine.draft import Draft


@dataclass(frozen=True)
class Setting:
    key: str
    label: str
    default: int | str
    options: Mapping[str, str] = field(default_factory=dict)  # value → plain words; a number without
    least: int = 1
    money: bool = True
    presets: tuple[int, ...] = ()  # other figures that the rulebook suggests

    def read(self, text: str) -> int | str:
        return pick("choice", text, self.options) if self.options else read_number(text, self.least)


class Toll(NamedTuple):
    """What a visitor pays an owner."""

    working: list[tuple[str, int]]
    per_pip: bool = False  # to be multiplied by the dice

    @property
    def amount(self) -> int:
        return sum(amount for _, amount in self.working)


class Game(ABC):
    id: str
    title: str
    bank_name: str
    kitty_name: str
    toll: str  # the action, and the word, for what a visitor pays an owner
    seats: int  # how many players the box has tokens for
    tokens: tuple[str, ...] = ()
    notes: tuple[int, ...]
    pieces: tuple[str, ...]  # what a bundle may count, besides cash and shares
    keeper_name = "keeper card"
    deals_deeds = False  # whether the rulebook suggests dealing some for a short game
    supply: Mapping[str, int]  # the pieces that are limited in number
    deed_kinds: tuple[str, ...]
    statuses: tuple[str, ...]
    score: str  # the worth that ranks the players
    score_name: str
    settings: Mapping[str, Setting]
    actions: Mapping[str, "Action"]

    @abstractmethod
    def worths(self, position: Position, player: str) -> dict[str, Worth]:
        """Each way the game values a player, by its key in the position."""

    @abstractmethod
    def raisable(self, position: Position, player: str) -> Worth:
        """Cash, and what selling and pledging everything would add to it."""

    @abstractmethod
    def toll_on(self, position: Position, deed: Deed) -> Toll:
        """For an owned deed, mortgaged or not."""

    @abstractmethod
    def mortgage_value(self, position: Position, deed: Deed) -> int: ...

    @abstractmethod
    def building(self, level: int) -> str:
        """What stands on a deed at this level, in words."""

    @abstractmethod
    def set_level(self, draft: "Draft", deed: Deed, level: int) -> None:
        """Move the pieces, with no payment."""

    @abstractmethod
    def warn_of_deal(self, draft: "Draft", first: "Bundle", second: "Bundle") -> None:
        """What the rulebook says of two players exchanging these; either may be empty."""

    @abstractmethod
    def finish(self, draft: "Draft") -> None:
        """What follows by itself from any action."""

    @abstractmethod
    def describe(self, position: Position, shown: dict[str, Json]) -> None:
        """Add the game's own keys to the position's JSON."""

    def unwarranted(self, position: Position, fact: Fact) -> str:
        """If `finish` sets such a fact, and could not have done so here, what would be true instead."""
        return ""

    def score_of(self, position: Position, player: str) -> Worth:
        return self.worths(position, player)[self.score]
