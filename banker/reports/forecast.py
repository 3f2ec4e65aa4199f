"""Forecasts: what an action would change for each player. They give facts, and never ask for a figure."""

from collections.abc import Iterator

from banker import accounts
from banker.accounts import BANK, CASH
from banker.box.model import Deed
from banker.engine.bundles import bundle_words, holdings
from banker.engine.draft import Draft
from banker.engine.game import Game
from banker.engine.position import Position
from banker.engine.report_parts import Change
from banker.errors import Needs
from banker.money import dollars, with_interest
from ledger.records import Transfer

UNKNOWN = "unknown"
CASH_CHANGE = "Cash"  # its label


def changes_for(before: Position, after: Position, player: str) -> list[Change]:
    return [
        *_money(before, after, player),
        *_holdings(before, after, player),
        *Game.of(after).forecast(before, after, player),
        *(change for deed in after.deeds_of(player) for change in _deed(before, after, deed)),
    ]


def _money(before: Position, after: Position, player: str) -> Iterator[Change]:
    if (was := before.cash(player)) != (now := after.cash(player)):
        yield Change(CASH_CHANGE, dollars(now), dollars(was), now - was)
    if (was := before.owes(player)) != (now := after.owes(player)):
        yield Change("Owes", dollars(now), dollars(was), was - now)


def _holdings(before: Position, after: Position, player: str) -> Iterator[Change]:
    had, has = holdings(before, player), holdings(after, player)
    for words, first, second in (("Gains", had, has), ("Gives up", has, had)):
        more = {item: count - first.get(item, 0) for item, count in second.items() if item != CASH}
        # A piece that goes into pawn, or comes out, stays with its owner.
        moved = {i: n for i, n in more.items() if n > 0 and before.held(player, i) != after.held(player, i)}
        if moved:
            yield Change(f"{words} {bundle_words(after, moved)}")


def toll_today(position: Position, deed: Deed) -> tuple[str, int | None]:
    """What a visitor would pay, in words and as an amount: nothing on a deed that is unowned or mortgaged."""
    if position.owner(deed.id) == BANK or position.principal(deed.id):
        return "", 0
    try:
        toll = Game.of(position).toll_on(position, deed)
    except Needs:
        return UNKNOWN, None
    return dollars(toll.amount) + (" × dice" if toll.per_pip else ""), toll.amount


def toll_at(position: Position, deed: Deed, level: int) -> str:
    """What a visitor would pay if an owned deed were built to that level, whatever pieces are left."""
    lot = accounts.lot(deed.id)
    standing = [
        Transfer(lot, BANK, item, count) for item in position.pieces if (count := position.held(lot, item))
    ]
    draft = Draft(
        position.after([*standing, *(Transfer(accounts.BOX, BANK, item, level) for item in position.pieces)])
    )
    draft.game.set_level(draft, deed, level)
    return toll_today(draft.position, deed)[0]


def _deed(before: Position, after: Position, deed: Deed) -> Iterator[Change]:
    key, toll = deed.id, Game.of(after).toll
    gained = before.owner(key) != after.owner(key)
    was, was_amount = toll_today(before, before.box.deeds.get(key, deed))
    now, amount = toll_today(after, deed)
    if now != was or (now and (gained or before.level(key) != after.level(key))):
        gain = 0 if amount is None or was_amount is None else amount - was_amount
        yield Change(f"{toll.title()} on {deed.name}", now or "none", "" if was == now else was, gain)
    if (principal := after.principal(key)) and (gained or not before.principal(key)):
        cost = dollars(with_interest(principal))
        which = f" {deed.name}" if gained else ""  # a deal may be about several deeds
        yield Change(f"To lift the mortgage on {deed.name}", cost, brief=f"{cost} to lift{which}")
