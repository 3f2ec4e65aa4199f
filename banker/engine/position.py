"""The table at one moment, read from the ledger's balances and facts."""

import itertools
from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Mapping
from functools import cached_property
from typing import Any, TypeVar, cast

from banker import accounts
from banker.accounts import BANK, CASH, KITTY
from banker.box.model import Box, Deed
from banker.engine.facts import AUCTION, BOX_FACT, ENDED, NAME, OUT, SETTING, SPOT, STATUS, WINNER, Key
from banker.engine.parts import Piece, Setting, Status
from banker.words import capitalised
from ledger.records import Fact, Json, State, Transfer

T = TypeVar("T")
S = TypeVar("S", bound=int | str)


class Components(ABC):
    """The part of a game that a position needs: what is in its box. `Game` is the whole of one."""

    bank_name: str
    kitty_name: str
    box_type: type[Box]
    statuses: Mapping[str, Status]  # but for being out
    settings: Mapping[str, Setting[int | str]]

    @abstractmethod
    def pieces(self, box: Box) -> Mapping[str, Piece]:
        """The pieces by item: all that is counted, but for cash, deeds and claims."""


def first_free(spots: Container[int]) -> int:
    return next(spot for spot in itertools.count() if spot not in spots)


class Position:
    """A game at one moment: who holds and owes what, every status, and the box as it is then known."""

    def __init__(self, game: Components, state: State) -> None:
        self.game = game
        self.state = state
        self.memo: dict[object, Any] = {}  # see memo.py

    def after(self, transfers: Iterable[Transfer] = (), facts: Iterable[Fact] = ()) -> "Position":
        """A copy of this position, with these transfers and facts applied."""
        later = Position(self.game, self.state.copy())
        later.box, later.pieces, later.spots = self.box, self.pieces, self.spots
        later.players = self.players
        later.advance(transfers, facts)
        return later

    def with_figures(self, figures: Mapping[str, Json], box: Box) -> "Position":
        """A copy with these figures in its box. `box` is the result, which is slow to build each time."""
        later = self.after((), (Fact(BOX_FACT + path, value, None) for path, value in figures.items()))
        later.box = box
        return later

    def advance(self, transfers: Iterable[Transfer] = (), facts: Iterable[Fact] = ()) -> None:
        """Apply transfers and facts in place. Only for a position that nobody else has seen yet."""
        self.memo.clear()
        self.state.apply(transfers)
        for fact in facts:
            self.state.apply((), [fact])
            if fact.name.startswith(BOX_FACT):
                self._forget("box", "pieces", "spots")
            elif accounts.kind_of(fact.name) == SPOT.name:
                self._forget("spots")
            elif accounts.kind_of(fact.name) == NAME.name:
                self._forget("players")

    def _forget(self, *cached: str) -> None:
        for name in cached:
            self.__dict__.pop(name, None)

    def get(self, key: Key[T]) -> T:
        value = self.state.facts.get(key.name)
        return key.default if value is None else cast(T, value)

    def fact(self, name: str) -> Json:
        """A fact by its name, for code that does not know what it means. A rule uses `get`."""
        return self.state.facts.get(name)

    def held(self, account: str, item: str) -> int:
        return self.state.balances.get((account, item), 0)

    @cached_property
    def box(self) -> Box:
        facts = self.state.facts.items()
        flat = {name.removeprefix(BOX_FACT): value for name, value in facts if name.startswith(BOX_FACT)}
        return self.game.box_type(flat)

    @cached_property
    def pieces(self) -> Mapping[str, Piece]:
        named = {
            accounts.keeper(key): Piece(f"“{name}” card", word=key, code=f"keeper {key}")
            for key, name in self.box.keepers.items()
        }
        return {**self.game.pieces(self.box), **named}

    def setting(self, setting: Setting[S]) -> S:
        return self.get(Key(SETTING.name, setting.default).of(setting.key))

    @property
    def settings(self) -> dict[str, int | str]:
        return {key: self.setting(setting) for key, setting in self.game.settings.items()}

    # Players

    @cached_property
    def players(self) -> tuple[str, ...]:
        facts = self.state.facts.items()
        named = (name for name, value in facts if value and accounts.kind_of(name) == NAME.name)
        return tuple(map(accounts.subject_of, named))

    @property
    def in_game(self) -> list[str]:
        return [player for player in self.players if self.status(player) != OUT]

    def everyone_but(self, account: str) -> list[str]:
        """The players who are on the board, other than this account."""
        return [p for p in self.in_game if p != account and self.game.statuses[self.status(p)].on_the_board]

    def name(self, account: str) -> str:
        """An account's name, as it reads in a sentence."""
        others = {BANK: self.game.bank_name, KITTY: self.game.kitty_name}
        return others.get(account) or self.get(NAME.of(account)) or account

    def subject(self, account: str) -> str:
        """A name at the start of a sentence. A player's stays as it was typed."""
        name = self.name(account)
        return name if accounts.is_player(account) else capitalised(name)

    def status(self, player: str) -> str:
        return self.get(STATUS.of(player))

    def cash(self, account: str) -> int:
        return self.held(account, CASH)

    def owes(self, player: str) -> int:
        return -sum(self.held(player, debt) for debt in accounts.debts(player))

    def creditors(self, player: str) -> dict[str, int]:
        debts = accounts.debts(player)
        owed = {who: sum(self.held(who, debt) for debt in debts) for who in (*self.players, BANK, KITTY)}
        return {who: amount for who, amount in owed.items() if amount > 0}

    def pledged(self, account: str, item: str) -> int:
        """How many of a piece a holder has in pawn."""
        pledge = self.pieces[item].pledge if item in self.pieces and accounts.is_player(account) else None
        return -self.held(account, pledge.item) // pledge.principal if pledge else 0

    def free(self, account: str, item: str) -> int:
        """What a holder could hand over: a piece in pawn is not theirs to give."""
        return self.held(account, item) - self.pledged(account, item)

    # Deeds

    @cached_property
    def spots(self) -> dict[int, Deed]:
        """Where each deed lies on the Banker's board, in order. One that has no spot takes the first free."""
        spots: dict[int, Deed] = {}
        given = [(self.get(SPOT.of(key)), deed) for key, deed in self.box.deeds.items()]
        for spot, deed in sorted(given, key=lambda pair: pair[0] is None):
            spots[first_free(spots) if spot is None or spot in spots else spot] = deed
        return dict(sorted(spots.items()))

    @property
    def deeds(self) -> list[Deed]:
        return list(self.spots.values())

    def owner(self, deed: str) -> str:
        item = accounts.title(deed)
        for player in self.players:
            if (player, item) in self.state.balances:  # a balance of nothing is never kept
                return player
        return BANK

    def deeds_of(self, account: str) -> list[Deed]:
        return [deed for deed in self.deeds if self.held(account, accounts.title(deed.id))]

    def level(self, deed: str) -> int:
        lot = accounts.lot(deed)
        return sum(piece.level * self.held(lot, item) for item, piece in self.pieces.items() if piece.level)

    def principal(self, deed: str) -> int:
        """What was lent on a deed; 0 when it is clear."""
        return self.held(BANK, accounts.mortgage(deed))

    @property
    def auctions(self) -> list[Deed]:
        """Deeds that a bankrupt left to the Bank, and that it has still to offer."""
        return [deed for deed in self.deeds if self.get(AUCTION.of(deed.id))]

    # The end

    @property
    def winner(self) -> str | None:
        return self.get(WINNER)

    @property
    def over(self) -> bool:
        return self.get(ENDED)
