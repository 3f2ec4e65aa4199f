"""The smallest forced sale that covers a debt."""

import math
from functools import cache
from typing import NamedTuple

from banker.engine.position import Position
from banker.games.oneupmanship.market.board import lowest_price, price
from banker.games.oneupmanship.market.companies import shares_of
from banker.memo import memoised

_COUNTS_TRIED = 100  # of each company, down from the most that could be needed


class _Lot(NamedTuple):
    """One holding: what a share of it fetches in a forced sale, and is worth on the board."""

    company: str
    held: int
    fetches: int
    worth: int

    @property
    def dearness(self) -> float:
        return self.worth / self.fetches


@memoised
def smallest_sale(position: Position, player: str, amount: int) -> dict[str, int]:
    """The shares that raise an amount and are worth least at the board price. Empty if all would not do."""
    held = shares_of(position, player).items()
    lots = [_Lot(key, count, lowest_price(position, key), price(position, key)) for key, count in held]
    lots.sort(key=lambda lot: lot.dearness)

    @cache
    def cheapest(at: int, short: int) -> tuple[float, tuple[int, ...]]:
        """The least worth that raises `short` from the lots from `at` on, and the count of each."""
        if short <= 0:
            return 0, ()
        best: tuple[float, tuple[int, ...]] = math.inf, ()
        if short > sum(lot.held * lot.fetches for lot in lots[at:]):
            return best
        lot, rate = lots[at], lots[at + 1].dearness if lots[at + 1 :] else 0
        for count in range(min(lot.held, -(-short // lot.fetches)), -1, -1)[:_COUNTS_TRIED]:
            left = short - count * lot.fetches
            if count * lot.worth + left * rate >= best[0]:  # the later lots are dearer, so fewer cannot help
                break
            worth, counts = cheapest(at + 1, left)
            best = min(best, (count * lot.worth + worth, (count, *counts)), key=lambda sale: sale[0])
        return best

    return {lot.company: count for lot, count in zip(lots, cheapest(0, amount)[1], strict=False) if count}
