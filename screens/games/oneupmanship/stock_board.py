"""A company's tile on the stock board."""

from rich.cells import cell_len, set_cell_size

from banker.engine.position import Position
from banker.errors import Needs
from banker.games.oneupmanship.contents import shares
from banker.games.oneupmanship.market import board
from banker.games.oneupmanship.market.companies import stock_box
from banker.money import dollars
from screens.home.tiles import short_name
from screens.kit.cells import Cell, Tap, labelled, padded
from screens.kit.colours import PANEL, Look
from screens.kit.numerals import large, sparkline
from screens.kit.text import Ink, Line, short, spread, width_of
from screens.sheets.sheet import colour_of

TILE_HEIGHT = 8


def company_tile(position: Position, company: str, tap: Tap, fresh: bool) -> Cell:
    name = stock_box(position).companies[company].name

    def face(width: int, height: int) -> list[Line]:
        title = (Ink(short(name, width), "accent", True),)
        try:
            price, ladder = board.price(position, company), stock_box(position).ladder(company)
        except Needs:
            return [title, (Ink("unknown", "warn"),)]
        move = board.last_move(position, company)
        arrow = Ink(
            f"{'▲' if move > 0 else '▼'}{abs(move)}" if move else "", "good" if move > 0 else "bad", True
        )
        if height < TILE_HEIGHT:
            return [
                title,
                spread(Ink(dollars(price), bold=True), (arrow,), width),
                *_holders(position, company, width, height - 2),
            ]
        digits = large(str(price), width - 1 - max(len(arrow.text), 3))
        sign = "$ " if width_of(digits[1]) + 6 <= width else "$"
        digits = [(Ink(sign if row == 1 else " " * len(sign)), *line) for row, line in enumerate(digits)]
        digits[2] = (*digits[2], Ink(" " * (width - width_of([*digits[2], arrow]))), arrow)
        trail = (Ink(sparkline([ladder[row] for row in board.trail(position)], width), "dim"),)
        return [
            title,
            *digits,
            _gauge(price, ladder, width),
            trail,
            *_holders(position, company, width, height - 6),
        ]

    today = board.price_if_known(position, company)
    label = labelled(name, dollars(today) if today else "price unknown")
    return Cell(padded(face, 15), tap, company, Look("fresh", "text") if fresh else PANEL, label=label)


def _gauge(price: int, ladder: list[int], width: int) -> Line:
    """Where the price stands between its lowest and its highest."""
    low, high = min(ladder), max(ladder)
    room = max(width - len(f"{low}{high}"), 1)
    place = (price - low) * (room - 1) // (high - low or 1)
    return (
        Ink(f"{low}{'─' * place}", "dim"),
        Ink("●", "accent"),
        Ink(f"{'─' * (room - 1 - place)}{high}", "dim"),
    )


def _holders(position: Position, company: str, width: int, height: int) -> list[Line]:
    held = {player: position.held(player, shares(company)) for player in position.players}
    holders = sorted(filter(held.__getitem__, held), key=lambda player: -held[player])
    across = 1 if len(holders) <= height else 2
    room = (width - across + 1) // across

    def entry(player: str) -> Line:
        count = f"{held[player]}"
        name = short_name(position, player, max(room - len(count) - 1, 2))
        return Ink(name, colour_of(player)), Ink(set_cell_size(f" {count}", room - cell_len(name)), bold=True)

    entries = [entry(player) for player in holders]
    if len(entries) > across * height:
        entries[across * height - 1 :] = [(Ink(f"+{len(entries) - across * height + 1}", "dim"),)]
    rows = (entries[start : start + across] for start in range(0, len(entries), across))
    return [tuple(ink for one in row for ink in (*one, Ink(" ")))[:-1] for row in rows]
