"""Who is at the table."""

from collections.abc import Iterable

from banker import accounts
from banker.accounts import BANK, EVERYONE, KITTY
from banker.actions.debts import put_out, surrender, warn_of_debts_to_players
from banker.engine.action import action
from banker.engine.draft import Draft
from banker.engine.facts import NAME
from banker.engine.questions import PLAYER, Number, Text, Who, optional
from banker.errors import Refused
from banker.money import dollars
from banker.words import NAME_LIMIT, clean, fold, quoted

FEWEST_PLAYERS, MOST_PLAYERS = 2, 8


def player_name(text: str, taken: Iterable[str]) -> str:
    """A player's name, cleaned. Refused if it is reserved or taken."""
    name = clean(text, "A name", NAME_LIMIT)
    if fold(name) in (BANK, KITTY, EVERYONE):
        raise Refused(f"A player cannot be called {quoted(name)}: bank, kitty and everyone are taken.")
    if fold(name) in map(fold, taken):
        raise Refused(f"There is already a player called {quoted(name)}.")
    return name


def check_headcount(players: int) -> None:
    if not FEWEST_PLAYERS <= players <= MOST_PLAYERS:
        raise Refused(f"A game takes {FEWEST_PLAYERS} to {MOST_PLAYERS} players.")


def take_seat(draft: Draft, name: str, cash: int | None = None) -> str:
    """Seat a new player with their starting cash, and return their account."""
    position = draft.position
    name = player_name(name, map(position.name, position.players))
    # A seat is never used twice, even after an undo, so that its rows stay one person's.
    player = accounts.seat(1 + sum(accounts.kind_of(fact) == NAME.name for fact in position.state.facts))
    if draft.original:  # later entries know them by it
        player = accounts.subject_of(draft.original.facts[0].name)
    draft.set(NAME.of(player), name)
    draft.spend(BANK, player, cash or position.setting(draft.game.starting_cash))
    return player


@action(
    "join",
    Text("player", "The new player's name", NAME_LIMIT),
    optional(Number("cash", "Their cash", money=True)),
)
def join(draft: Draft, name: str, cash: int | None) -> str:
    check_headcount(len(draft.position.in_game) + 1)
    player = take_seat(draft, name, cash)
    return f"{name} joined with {dollars(draft.position.cash(player))}"


@action("leave", PLAYER)
def leave(draft: Draft, player: str) -> str:
    if len(draft.position.in_game) == 1:
        raise Refused(f"{draft.name(player)} is the last player.")
    warn_of_debts_to_players(draft, player)
    surrender(draft, player, BANK)
    put_out(draft, player)
    return f"{draft.name(player)} left the game"


@action("rename", Who("player", "Which player?", even_out=True), Text("name", "The new name", NAME_LIMIT))
def rename(draft: Draft, player: str, name: str) -> str:
    old = draft.name(player)
    others = (draft.name(other) for other in draft.position.players if other != player)
    draft.set(NAME.of(player), player_name(name, others))
    return f"{old} is now called {name}"
