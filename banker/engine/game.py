"""A whole game, as the table sees it: its components, its rules, its actions, and its own words."""

import random
from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from importlib.resources import files
from importlib.resources.abc import Traversable
from types import MappingProxyType
from typing import Protocol, Self

from banker.accounts import is_player
from banker.box.model import Box, Deed
from banker.engine.action import Action, Answers
from banker.engine.bundles import deeds_in
from banker.engine.draft import Bundle, Rules
from banker.engine.forms import Form
from banker.engine.position import Position
from banker.engine.report_parts import Accolade, Change, Distinction, Holding, Honour, Moment, Price, Standing
from banker.engine.worth import Worth
from ledger.records import SIDE_EFFECT, Json, Transfer

Move = tuple[str, Answers]


class PastAction(Protocol):
    """An action that is in force."""

    @property
    def verb(self) -> str: ...
    @property
    def answers(self) -> Mapping[str, Json]: ...
    @property
    def transfers(self) -> Sequence[Transfer]: ...


class Portfolio:
    """A player's holdings other than deeds, with what the history says of them. A game may subclass it."""

    def add(self, steps: Iterable[PastAction]) -> Self:
        """Take in the next actions in force."""
        return self

    def cards(self, position: Position) -> list[Holding]:
        return []


class Game(Rules):
    """One boxed game: its rules and actions, and what it adds to corrections, reports, phones and practice.

    It holds no state. A game in progress is a `Table`.
    """

    id: str
    title: str
    actions: Mapping[str, Action]
    income_verb: str  # the action with which a player draws their regular income
    seats: int  # how many players the box has tokens for
    tokens: Mapping[str, str] = MappingProxyType({})  # each with the name of an icon
    who_starts = ""
    notes: tuple[int, ...]
    opening_bid = 0  # for a deed, if the rulebook sets one
    raises: tuple[int, ...] = (1, 10, 100)  # the usual steps of an auction
    deals_deeds = False  # whether the rulebook suggests dealing some for a short game

    @property
    def box_file(self) -> Traversable:
        """The box that ships, beside the game's rules. Found late, since in an archive that opens a file."""
        return files(type(self).__module__.rpartition(".")[0]) / "box.toml"

    # For the table's questions

    def forecast(self, before: Position, after: Position, player: str) -> Iterable[Change]:
        """The game's own lines of a forecast."""
        return ()

    def target(self, position: Position) -> int | None:
        """The worth with which a player may claim the win, if there is one."""
        return None

    def first_toll(self, deed: Deed) -> str:
        """The figure that gives a deed's toll just after it is bought."""
        return self.toll

    # The actions that History folds away, and what it calls them.
    routine_verbs: tuple[str, ...] = (
        *("figure", "colour", "add-deed", "remove-deed", "copy-deed", "copy-card"),
        *("update-box", "sort-deeds", "name-keeper", "forget-card"),
    )
    routine_name = "Box edits"

    # For corrections

    ruin_verbs: tuple[str, ...] = ("bankrupt", "leave")  # the actions that cost their player everything

    def board_changes(self, before: Position, after: Position) -> Iterable[str]:
        """What a correction changes on the table, besides deeds, pieces and statuses."""
        return ()

    # For reports

    score_name: str
    colours: tuple[str, str]  # a report's deep and bright ones
    headings: Mapping[str, tuple[str, ...]]  # the actions that a report counts under each
    distinctions: tuple[Distinction, ...] = ()  # the most prized first
    building_verbs: tuple[str, ...] = ()
    prices_title = ""
    # The actions that may change what players hold while a table deals, or takes over from paper.
    opening_verbs: tuple[str, ...] = ("opening", "join", "leave", "move", "place", "count", SIDE_EFFECT)

    def begins_play(self, verb: str, transfers: Iterable[Transfer]) -> bool:
        """Whether a step is a move of play. The first such step ends the opening."""
        holders = (holder for row in transfers for holder in (row.credit, row.debit))
        return verb not in self.opening_verbs and any(map(is_player, holders))

    def counts_as(self, step: PastAction) -> str:
        """The verb under which a step is told: its own, unless it did the work of another action."""
        return step.verb

    def at_list(self, position: Position, bundle: Bundle) -> Worth:
        """What holdings count for when a creditor receives them in place of cash."""
        worth = Worth([])
        for deed in deeds_in(position, bundle):
            worth.add(deed.name, partial(deed.figure, "price"))
            worth.add(f"Mortgage on {deed.name}", -position.principal(deed.id))
        return worth

    def refunds(self, position: Position, step: PastAction) -> Mapping[str, int]:
        """What the Bank paid for each deed's buildings, in a step that is not one of `building_verbs`."""
        return {}

    def describe(self, position: Position, shown: dict[str, Json]) -> None:
        """Add the game's own keys to the position's JSON."""

    def has_kitty(self, position: Position) -> bool:
        return True

    def badges(self, position: Position, player: str) -> Iterable[Standing]:
        return ()

    def possessions(self, position: Position, player: str) -> Iterable[str]:
        """What a statement says of a player, besides their deeds, pieces and debts."""
        return ()

    def prices(self, position: Position) -> list[Price]:
        return []

    def landmarks(self, position: Position) -> Iterable[str]:
        """What a statement says of the table, besides the kitty, the Bank's pieces and the prices."""
        return ()

    def accolade(self, position: Position) -> Accolade | None:
        """The name and meaning of the win, if it is of a special kind."""
        return None

    def moments(self, step: PastAction, before: Callable[[], Position], after: Position) -> Iterable[Moment]:
        """What makes a step a moment, the chief thing first. `before` is slow, so call it only if needed."""
        return ()

    def final_honours(self, position: Position) -> Iterable[Honour]:
        """The honours for what players hold at the end."""
        return ()

    def gains(
        self, position: Position, past: Iterable[tuple[PastAction, Position]]
    ) -> Mapping[tuple[str, str], int]:
        """What each player has made, net of its cost, on each thing that is not a deed.

        By the player and the thing's name. `past` gives each step with the position after it.
        """
        return {}

    def remark_on(self, position: Position) -> str:
        """What to tell someone who starts a game in this position from the command line."""
        return ""

    # For a player's phone

    def forms(self, position: Position, player: str) -> Iterable[Form]:
        """The game's own forms for a player, besides those of all games."""
        return ()

    def portfolio(self, player: str) -> Portfolio:
        """An empty portfolio for a player, to which the game's steps are then added."""
        return Portfolio()

    def outlook(self, position: Position, player: str) -> Iterable[tuple[str, str]]:
        """What a player might work out for themselves, besides their worth."""
        return ()

    # For practice

    @abstractmethod
    def practice_box(self, shipped: Box) -> Box:
        """The shipped names with made-up figures."""

    def practice_opening(self, position: Position) -> Iterable[Move]:
        return ()

    @abstractmethod
    def practice_turn(self, position: Position, player: str, chance: random.Random) -> Iterable[Move]:
        """Moves that a turn might bring. Those that cannot be posted are skipped."""
