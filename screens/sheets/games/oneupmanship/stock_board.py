"""A company's tile on the stock board."""

from banker.engine.position import Position
from banker.errors import Needs
from banker.games.oneupmanship.contents import shares
from banker.games.oneupmanship.market import board
from banker.games.oneupmanship.market.companies import stock_box
from banker.money import dollars
from screens.kit.cells import Cell, Tap, labelled
from screens.kit.colours import FRESH, PANEL
from screens.kit.content import Chart, Chip, Meter, Tile
from screens.sheets.base.players import badge_of

TILE_HEIGHT = 8  # at which it shows its trend, its range and its holders


def _held(position: Position, company: str) -> dict[str, int]:
    """Each holder's shares, the largest first."""
    held = ((player, position.held(player, shares(company))) for player in position.players)
    return {player: count for player, count in sorted(held, key=lambda one: -one[1]) if count}


def price_tile(position: Position, company: str) -> Tile:
    """A company's name, its price and its last move."""
    tile = Tile(stock_box(position).companies[company].name, "accent")
    if (price := board.price_if_known(position, company)) is None:
        figure = "unknown" if stock_box(position).ladders_checked else "unchecked"
        return tile._replace(figure=figure, figure_colour="warn")
    move = board.last_move(position, company)
    trend = Chip(f"▲{move}", "good") if move > 0 else Chip(f"▼{-move}", "bad") if move else None
    return tile._replace(figure=dollars(price), large=True, trend=trend)


def full_tile(position: Position, company: str) -> Tile:
    """A company's tile with its chart, its range and its holders."""
    holders = tuple((badge_of(position, p), f"{count:,}") for p, count in _held(position, company).items())
    tile = price_tile(position, company)._replace(holders=holders)
    try:
        price, ladder = board.price(position, company), stock_box(position).ladder(company)
    except Needs:
        return tile
    chart = Chart(tuple(ladder[row] for row in board.trail(position)), "accent")
    return tile._replace(chart=chart, meter=Meter(min(ladder), price, max(ladder)))


def company_tile(position: Position, company: str, tap: Tap | None, fresh: bool) -> Cell:
    tile = full_tile(position, company)
    held = (f"{badge.name} has {count}" for badge, count in tile.holders)
    label = labelled(tile.heading, tile.figure if tile.large else "price unknown", *held)
    return Cell(tile, tap, company, FRESH if fresh else PANEL, label=label)
