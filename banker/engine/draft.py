"""The draft that a rule fills in, and what it may ask of a game's rules."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from types import MappingProxyType
from typing import Self, TypeVar

from banker import accounts
from banker.accounts import BANK, CASH
from banker.box.model import Box, Deed, Figure, SharedBox
from banker.engine.facts import ALLOWED, Key
from banker.engine.parts import Setting
from banker.engine.position import Components, Position
from banker.engine.worth import Toll, WorkingLine, Worth
from banker.errors import Concern, Needs, Refused
from banker.money import LIMIT, dollars
from banker.words import listed
from ledger.records import OWN, Entry, Fact, Json, Transfer

T = TypeVar("T")
Bundle = Mapping[str, int]  # item → quantity


@dataclass(frozen=True)
class OriginalEntry:
    """An old entry that is being worked out again, as far as its rule may know it."""

    time: datetime
    facts: Sequence[Fact]  # of the entry as it stands
    as_posted: Callable[[], Position]  # just before it was first entered, with no later correction
    cover: Callable[[str], int]  # the largest bill of a player's that is paid, whatever their cash then
    stands: bool  # it is not the one being changed, so what it bought stays bought


class Rules(Components):
    """The part of a game that the shared actions need: the points at which games differ in play."""

    toll: str  # the action, and the word, for what a visitor pays an owner
    score: str  # the worth that ranks the players
    starting_cash: Setting[int]
    kitty_start: Setting[int]
    house_rules: Mapping[str, str] = MappingProxyType({})  # what a table may allow, by the rule it breaks

    @abstractmethod
    def worths(self, position: Position, player: str) -> dict[str, Worth]:
        """Each way the game values a player, by its key in the position."""

    @abstractmethod
    def raisable(self, position: Position, player: str) -> Worth:
        """Cash, and what selling and pledging everything would add to it."""

    @abstractmethod
    def toll_on(self, position: Position, deed: Deed) -> Toll:
        """What a visitor pays on an owned deed, mortgaged or not."""

    @abstractmethod
    def mortgage_value(self, position: Position, deed: Deed) -> int: ...

    @abstractmethod
    def building(self, level: int) -> str:
        """What stands on a deed at this level, in words."""

    @abstractmethod
    def set_level(self, draft: "Draft", deed: Deed, level: int) -> None:
        """Move pieces until a deed is built to this level, with no payment."""

    def warn_of_deal(self, draft: "Draft", first: Bundle, second: Bundle) -> None:
        """Warn if the rulebook forbids two players to exchange these bundles. Either may be empty."""

    def own_figure(self, draft: "Draft", subject: str, key: str, value: Figure) -> str | None:
        """Record a figure that is of no deed or group, and say so. None if it is not the game's own."""
        return None

    def give_colour(self, draft: "Draft", deed: Deed, shade: str) -> None:
        """Put a deed in the group that its colour most likely means, in a game whose deeds have colours."""

    def finish(self, draft: "Draft") -> str:
        """Add whatever follows by itself from any action. Returns any words to add to its sentence."""
        return ""

    def score_of(self, position: Position, player: str) -> Worth:
        return self.worths(position, player)[self.score]

    @classmethod
    def of(cls, position: Position) -> Self:
        assert isinstance(position.game, cls)
        return position.game


class Draft:
    """An entry being worked out: its transfers, facts, concerns and working. Nothing is stored yet.

    Its position moves with each transfer, so a rule reads top to bottom. `before` stays as it was.
    """

    def __init__(self, before: Position, original: OriginalEntry | None = None) -> None:
        self.game = Rules.of(before)
        self.before = before
        self.position = before.after()
        self.original = original
        self.now = original.time if original else datetime.now().astimezone()
        self.shared_box: Callable[[], SharedBox] = lambda: SharedBox(Box({}))
        self.earlier: Callable[[], Iterable[Entry]] = tuple  # the entries not undone, the newest first
        self.transfers: list[Transfer] = []
        self.facts: list[Fact] = []
        self.warnings: list[Concern] = []
        self.cautions: list[Concern] = []
        self.working: list[WorkingLine] = []
        self.headline: WorkingLine | None = None  # the figure to read out, if not the cash that moves
        self.aside = ""  # added to the sentence in an action line's reply, and on no screen
        self.unchecked: Needs | None = None
        self.target: int | None = None  # the entry that this one reverses or repeats
        # Of a correction: the new sentence of each other entry that it changes, empty if that falls away.
        self.changed: dict[int, str] = {}
        self.forced: list[int] = []  # the entries that raised money for a debt which it takes away

    @property
    def stands(self) -> bool:
        """Whether it is a later step in a replay. The Bank then covers any shortfall for the moment."""
        return bool(self.original and self.original.stands)

    def name(self, account: str) -> str:
        return self.position.name(account)

    def subject(self, account: str) -> str:
        return self.position.subject(account)

    def transfer(self, credit: str, debit: str, item: str, quantity: int, part: str = OWN) -> None:
        """Move a quantity of an item from `credit` to `debit`; a negative one goes the other way."""
        if quantity < 0:
            credit, debit, quantity = debit, credit, -quantity
        if quantity > LIMIT:
            raise Refused(f"{quantity:,} is past the limit of {LIMIT:,}.")
        if quantity and credit != debit:
            self.transfers.append(Transfer(credit, debit, item, quantity, part))
            self.position.advance(self.transfers[-1:])

    def set(self, key: Key[T], value: T | None) -> None:
        """Set a fact by its key. None clears it."""
        self.record(key.name, value)

    def record(self, name: str, value: Json, part: str = OWN) -> None:
        """Set a fact by its name, unless it already has that value."""
        previous = self.position.state.facts.get(name)
        if value != previous:
            self.facts.append(Fact(name, value, previous, part))
            self.position.advance((), self.facts[-1:])

    def show(self, label: str, amount: int, role: str = "") -> None:
        """Add a line to the working."""
        self.working.append(WorkingLine(label, amount, role))

    def absorb(self, other: "Draft") -> None:
        """Add the rows and the warnings of a draft that starts where this one stands."""
        self.transfers += other.transfers
        self.facts += other.facts
        self.warnings += (warning for warning in other.warnings if warning not in self.warnings)
        self.position.advance(other.transfers, other.facts)

    def warn(self, rule: str, sentence: str, *, decisive: bool = False) -> None:
        """Note a broken rule, which the table must override before the entry posts, unless it allows that."""
        if self.before.get(ALLOWED.of(accounts.kind_of(rule))):
            return
        if (warning := Concern(rule, sentence, decisive)) not in self.warnings:
            self.warnings.append(warning)

    def warn_if_over(self) -> None:
        if self.before.over:
            self.warn("over", "The game is over.")

    def caution(self, rule: str, sentence: str) -> None:
        """Note a likely slip. The app asks first; an action line posts, and lists it in its reply."""
        if (caution := Concern(rule, sentence)) not in self.cautions:
            self.cautions.append(caution)

    @contextmanager
    def checking(self) -> Iterator[None]:
        """Defer a figure that only a warning needs, so that it hides no refusal or other warning."""
        try:
            yield
        except Needs as needs:
            self.unchecked = self.unchecked or needs

    def warn_if_owing(self, player: str) -> None:
        if owed := self.before.owes(player):
            self.warn(f"owing:{player}", f"{self.name(player)} owes {dollars(owed)}, which comes first.")

    def caution_if_off_board(self, *holders: str) -> None:
        """Caution for each player who is off the board, in an action that only a landing brings about."""
        for player in filter(accounts.is_player, holders):
            status = self.game.statuses[self.before.status(player)]
            if not status.on_the_board:
                words = f"{self.name(player)} is {status.words}, and so is not on the board."
                self.caution(f"off-board:{player}", words)

    def unaffordable(self, payer: str, cash: int, cost: int) -> Refused:
        return Refused(f"{self.subject(payer)} has {dollars(cash)}, and this takes {dollars(cost)}.")

    def spend(self, payer: str, payee: str, amount: int) -> None:
        """A payment of choice: refused when the payer cannot afford it."""
        if amount < 0:
            raise Refused(f"A payment cannot be {dollars(amount)}.")
        if payer != BANK and (cash := self.position.cash(payer)) < amount and not self.stands:
            raise self.unaffordable(payer, cash, amount)
        self.transfer(payer, payee, CASH, amount)

    def purchase(self, player: str, amount: int, seller: str = BANK) -> None:
        self.warn_if_owing(player)
        self.spend(player, seller, amount)

    def charge(self, payer: str, bills: Mapping[str, int]) -> bool:
        """A compulsory payment: in full, or else as debts with no cash moved. True when paid."""
        total, cover = sum(bills.values()), self.original.cover(payer) if self.original else 0
        short = accounts.is_player(payer) and self.position.cash(payer) < total
        for payee, amount in bills.items():
            if short:
                self.transfer(payer, payee, CASH if total <= cover else accounts.debt(payer), amount)
            else:
                self.spend(payer, payee, amount)
        return not short or total <= cover

    def bill(self, payer: str, payee: str, amount: int) -> str:
        """Charge one payment, and say "Ann paid Bo $50" or "Ann owes Bo $50"."""
        verb = "paid" if self.charge(payer, {payee: amount}) else "owes"
        return f"{self.subject(payer)} {verb} {self.name(payee)} {dollars(amount)}"

    def names(self, holders: list[str]) -> str:
        return listed(map(self.name, holders))
