"""The stock board: a tile for each company, and the chart of the indicator."""

from banker.engine.position import Position
from banker.errors import Needs
from banker.games.oneupmanship.contents import shares
from banker.games.oneupmanship.market import board, stock
from banker.games.oneupmanship.market.companies import stock_box
from banker.memo import memoised
from banker.money import dollars
from screens.kit.cells import Cell, Tap, labelled
from screens.kit.colours import FRESH, KEY, PANEL
from screens.kit.content import Chip, Graph, Holder, Meter, Series, Tile
from screens.sheets.base.players import badge_of

_LONGEST = "$0000"  # so that the usual prices have one size, with room for their trend


def _price_tile(position: Position, company: str) -> Tile:
    """A company's name, its price and its last move."""
    tile = Tile(stock_box(position).companies[company].name, "accent")
    if (price := board.price_if_known(position, company)) is None:
        figure = "unknown" if stock_box(position).ladders_checked else "unchecked"
        return tile._replace(figure=figure, figure_colour="warn")
    move = board.last_move(position, company)
    trend = Chip(f"▲{move}", "good") if move > 0 else Chip(f"▼{-move}", "bad") if move else None
    return tile._replace(
        figure=dollars(price), large=True, longest=max(_LONGEST, dollars(price), key=len), trend=trend
    )


@memoised
def full_tile(position: Position, company: str) -> Tile:
    """A company's tile with its range, and each holding with its value, the largest first."""
    tile = _price_tile(position, company)
    held = sorted(((position.held(p, shares(company)), p) for p in position.players), key=lambda one: -one[0])
    holders = tuple(
        Holder(
            badge_of(position, p),
            f"{count:,}",
            dollars(stock.value_of(position, {company: count})) if tile.large else "",
        )
        for count, p in held
        if count
    )
    try:
        price, ladder = board.price(position, company), stock_box(position).ladder(company)
    except Needs:
        return tile._replace(holders=holders)
    return tile._replace(holders=holders, meter=Meter(min(ladder), price, max(ladder)))


def _label(tile: Tile) -> str:
    held = (
        f"{badge.name} has {count}" + (value and f", worth {value}") for badge, count, value in tile.holders
    )
    return labelled(tile.heading, tile.figure if tile.large else "price unknown", *held)


def company_tile(position: Position, company: str, tap: Tap, fresh: bool) -> Cell:
    tile = full_tile(position, company)
    return Cell(tile, tap, company, FRESH if fresh else PANEL, label=_label(tile))


def price_cell(position: Position, company: str, tap: Tap | None = None) -> Cell:
    """A company's name and price alone, to head its spaces or to lead to them."""
    tile = full_tile(position, company)._replace(holders=(), meter=None, large=False)
    return Cell(
        tile, tap, company if tap else "", KEY if tap else PANEL, label=labelled(tile.heading, tile.figure)
    )


def indicator_chart(position: Position) -> Graph | None:
    """The indicator's path, on the scale of the whole board. None while the board's size is unknown."""
    if not ((rows := stock_box(position).rows) and stock_box(position).companies):
        return None
    path = Series(tuple(board.trail(position)), "accent")
    return Graph("The indicator", "", (path,), rows - 1, ("Top", "Middle", "Bottom"))
