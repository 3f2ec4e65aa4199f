"""The table at one moment, read from the ledger's balances and facts."""

import itertools
from collections.abc import Container, Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from banker.box.model import BATHHOUSE_LEVEL, Box, Deed
from banker.engine import accounts
from banker.engine.accounts import BANK, BAR, BATHHOUSE, CASH, HOCK, KITTY, STORY, TROPHY
from ledger.records import Fact, Json, State, Transfer

if TYPE_CHECKING:
    from banker.engine.game import Game

PLAYING, STRAIGHT_CITY, CHARITY, OUT = "playing", "straight-city", "charity", "out"
HOCK_PRINCIPAL = 2000  # the claim on one hocked trophy, before interest
BOX_FACT = "box:"


def first_free(spots: Container[int]) -> int:
    return next(spot for spot in itertools.count() if spot not in spots)


class Position:
    def __init__(self, game: "Game", state: State) -> None:
        self.game = game
        self.state = state

    def after(self, transfers: Iterable[Transfer] = (), facts: Iterable[Fact] = ()) -> "Position":
        later = Position(self.game, self.state.copy())
        later.box, later.players, later.spots = self.box, self.players, self.spots
        later.advance(transfers, facts)
        return later

    def advance(self, transfers: Iterable[Transfer] = (), facts: Iterable[Fact] = ()) -> None:
        """In place: only for a position that nobody else has seen yet."""
        self.state.apply(transfers)
        for fact in facts:
            self.state.apply((), [fact])
            if fact.name.startswith(BOX_FACT):
                self.__dict__.pop("box", None)
                self.__dict__.pop("spots", None)
            elif fact.name.startswith("spot:"):
                self.__dict__.pop("spots", None)
            elif fact.name.startswith("name:"):
                self.__dict__.pop("players", None)

    def fact(self, name: str, default: Json = None) -> Json:
        value = self.state.facts.get(name)
        return default if value is None else value

    def held(self, account: str, item: str) -> int:
        return self.state.balances.get((account, item), 0)

    @cached_property
    def box(self) -> Box:
        facts = self.state.facts.items()
        return Box({name.removeprefix(BOX_FACT): v for name, v in facts if name.startswith(BOX_FACT)})

    def setting(self, key: str) -> Json:
        return self.fact(f"setting:{key}", self.game.settings[key].default)

    # Players

    @cached_property
    def players(self) -> tuple[str, ...]:
        facts = self.state.facts.items()
        return tuple(name[5:] for name, value in facts if value and name.startswith("name:"))

    @property
    def in_game(self) -> list[str]:
        return [player for player in self.players if self.status(player) != OUT]

    def everyone_but(self, account: str) -> list[str]:
        return [p for p in self.in_game if p != account and self.status(p) != CHARITY]

    def name(self, account: str) -> str:
        """As it reads in a sentence."""
        others = {BANK: self.game.bank_name, KITTY: self.game.kitty_name}
        return str(others.get(account) or self.fact(f"name:{account}", account))

    def subject(self, account: str) -> str:
        """A name at the start of a sentence. A player's stays as it was typed."""
        name = self.name(account)
        return name if accounts.is_player(account) else name[0].upper() + name[1:]

    def status(self, player: str) -> str:
        return str(self.fact(f"status:{player}", PLAYING))

    def cash(self, account: str) -> int:
        return self.held(account, CASH)

    def owes(self, player: str) -> int:
        return -self.held(player, accounts.debt(player)) - self.held(player, accounts.pill(player))

    def creditors(self, player: str) -> dict[str, int]:
        items = (accounts.debt(player), accounts.pill(player))
        owed = {who: sum(self.held(who, item) for item in items) for who in (*self.players, BANK, KITTY)}
        return {who: amount for who, amount in owed.items() if amount > 0}

    def hocked(self, player: str) -> int:
        return -self.held(player, HOCK) // HOCK_PRINCIPAL

    def free(self, account: str, item: str) -> int:
        """What a holder could hand over: a hocked trophy is not theirs to give."""
        pledged = self.hocked(account) if item == TROPHY and accounts.is_player(account) else 0
        return self.held(account, item) - pledged

    def shares_of(self, player: str) -> dict[str, int]:
        held = {company: self.held(player, accounts.shares(company)) for company in self.box.companies}
        return {company: count for company, count in held.items() if count}

    # Deeds

    @cached_property
    def spots(self) -> dict[int, Deed]:
        """Where each deed lies on the Banker's board, in order. One that has no spot takes the first free."""
        spots: dict[int, Deed] = {}
        for deed in sorted(self.box.deeds.values(), key=lambda deed: self.fact(f"spot:{deed.id}") is None):
            spot = self.fact(f"spot:{deed.id}")
            spots[first_free(spots) if spot is None or spot in spots else spot] = deed
        return dict(sorted(spots.items()))

    @property
    def deeds(self) -> list[Deed]:
        return list(self.spots.values())

    def owner(self, deed: str) -> str:
        item = accounts.title(deed)
        return next((player for player in self.players if self.held(player, item)), BANK)

    def deeds_of(self, account: str) -> list[Deed]:
        return [deed for deed in self.deeds if self.held(account, accounts.title(deed.id))]

    def level(self, deed: str) -> int:
        lot = accounts.lot(deed)
        return BATHHOUSE_LEVEL if self.held(lot, BATHHOUSE) else self.held(lot, BAR) + self.held(lot, STORY)

    def principal(self, deed: str) -> int:
        """What was lent on a deed; 0 when it is clear."""
        return self.held(BANK, accounts.mortgage(deed))

    @property
    def auctions(self) -> list[Deed]:
        """Deeds that a bankrupt left to the Bank, and that it has still to offer."""
        return [deed for deed in self.deeds if self.fact(f"auction:{deed.id}")]

    # The end

    @property
    def winner(self) -> str | None:
        winner: str | None = self.fact("winner")
        return winner

    @property
    def over(self) -> bool:
        return bool(self.fact("ended"))
