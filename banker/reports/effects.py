"""What a correction would change for each player, and on the table."""

from collections.abc import Iterator

from banker.accounts import BANK, KITTY
from banker.engine.bundles import item_words
from banker.engine.facts import OUT
from banker.engine.game import Game
from banker.engine.position import Position
from banker.money import dollars, signed
from banker.reports.labels import Labels


def _players(before: Position, after: Position) -> list[str]:
    return list(dict.fromkeys((*before.players, *after.players)))


def money_changes(labels: Labels, before: Position, after: Position) -> Iterator[str]:
    """The cash that moves, and each debt that changes."""
    for account in (*_players(before, after), KITTY, BANK):
        if change := after.cash(account) - before.cash(account):
            yield f"{labels.holder(account)}: {signed(change)}"
    for debtor in after.players:
        was, now = before.creditors(debtor), after.creditors(debtor)
        for creditor in {**was, **now}:
            if (owed := now.get(creditor, 0)) != was.get(creditor):
                amount = dollars(owed) if owed else "nothing"
                yield f"{after.name(debtor)} will owe {labels.name(creditor)} {amount}"


def table_changes(labels: Labels, before: Position, after: Position) -> Iterator[str]:
    """What must be handed over, turned, built or moved, so that the table matches the books."""
    game = Game.of(after)
    for key, deed in after.box.deeds.items():
        if (owner := after.owner(key)) != before.owner(key):
            yield f"{deed.name} goes from {labels.name(before.owner(key))} to {labels.name(owner)}"
        lent, was_lent = after.principal(key), before.principal(key)
        if bool(lent) != bool(was_lent):
            yield f"Turn {deed.name} {'over: it is mortgaged' if lent else 'face up: it is not mortgaged'}"
        elif lent != was_lent:
            yield f"The mortgage on {deed.name} is {dollars(lent)}, not {dollars(was_lent)}"
        if after.level(key) != before.level(key):
            yield f"{deed.name} has {game.building(after.level(key))}"
    for player in _players(before, after):
        yield from (f"{labels.name(player)} {change}" for change in _player_changes(before, after, player))
    yield from game.board_changes(before, after)


def _player_changes(before: Position, after: Position, player: str) -> Iterator[str]:
    for item in after.pieces:
        if more := after.held(player, item) - before.held(player, item):
            yield f"{'takes' if more > 0 else 'hands back'} {item_words(after, item, abs(more))}"
        if (pledged := after.pledged(player, item)) != before.pledged(player, item):
            yield f"has {item_words(after, item, pledged)} pledged"
    if player not in after.players:
        yield "has no seat"
    elif (status := after.status(player)) != before.status(player):
        yield f"is {status if status == OUT else after.game.statuses[status].words or status}"
