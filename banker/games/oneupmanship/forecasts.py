"""Oneupmanship's own lines of a forecast: the cash-out value and what moves it, and the ego building."""

from collections.abc import Iterator

from banker.engine.position import Position
from banker.engine.report_parts import Change
from banker.games.oneupmanship.contents import TROPHY
from banker.games.oneupmanship.market.board import ROW
from banker.games.oneupmanship.real_estate import ego_building
from banker.games.oneupmanship.trophies import RECLAIM_COST
from banker.games.oneupmanship.valuations import TROPHIES, cash_out, deed_multiple
from banker.money import dollars, signed


def cash_out_gain(before: Position, after: Position, player: str) -> int | None:
    """The change in a player's cash-out value, or None if that is unknown.

    An unknown figure cancels out if it counts the same before and after.
    """
    was, now = cash_out(before, player), cash_out(after, player)
    unknown = [
        ([line for line in worth.lines if line.amount is None], [needs.figure for needs in worth.gaps])
        for worth in (was, now)
    ]
    same_figures = before.box is after.box and before.get(ROW) == after.get(ROW)
    return now.known - was.known if unknown[0] == unknown[1] and (same_figures or not now.gaps) else None


def _has_the_ego_building(position: Position, player: str) -> bool:
    return bool((ego := ego_building(position)) and position.owner(ego.id) == player)


def changes(before: Position, after: Position, player: str) -> Iterator[Change]:
    if after.pledged(player, TROPHY) > before.pledged(player, TROPHY):
        yield Change(
            "To reclaim a trophy", dollars(RECLAIM_COST), brief=f"{dollars(RECLAIM_COST)} to reclaim"
        )
    was, now = (deed_multiple(position, player) for position in (before, after))
    if now and now != was:
        yield Change(
            "Each deed cashes out at", f"×{now}", f"×{was}" if was else "", now - was, f"deeds count ×{now}"
        )
    was, now = (cash_out(position, player).parts.get(TROPHIES) or 0 for position in (before, after))
    if now != was:
        brief = f"trophies cash out at {dollars(now)}"
        yield Change("Trophies cash out at", dollars(now), dollars(was), now - was, brief, of_worth=True)
    if (has := _has_the_ego_building(after, player)) != _has_the_ego_building(before, player):
        words = "pays no leases" if has else "must pay leases again"
        yield Change(
            f"{'Has' if has else 'Loses'} the ego building, and {words}", gain=2 * has - 1, brief=words
        )
    if (gain := cash_out_gain(before, after, player)) != 0:
        words = "unknown" if gain is None else signed(gain)
        brief = "" if gain == after.cash(player) - before.cash(player) else f"cash-out {words}"
        yield Change("Change in cash-out", words, gain=gain or 0, brief=brief, of_worth=True)
