"""A practice game's invented box, and turns played by chance."""

import random
from collections.abc import Iterator

from banker.accounts import KITTY
from banker.box.model import Box
from banker.engine.game import Move
from banker.engine.position import Position
from banker.games.oneupmanship.contents import PENTHOUSE
from banker.games.oneupmanship.market.board import TICKS
from banker.games.oneupmanship.market.companies import OneupmanshipBox, stock_box
from banker.games.practice_moves import PRACTICE_BOX, visit, with_figures


def box_from(shipped: Box) -> Box:
    flat = {"game": shipped.game, "name": PRACTICE_BOX}
    board = {path: value for path, value in shipped.flat.items() if path.startswith(("companies", "rows"))}
    for rank, deed in enumerate(shipped.deeds.values()):
        leases = (300 + 100 * rank + 200 * level for level in range(PENTHOUSE + 1))
        board |= with_figures(deed, shipped.keys_of(deed), [800 + 200 * rank, 200, *leases])
    return OneupmanshipBox(flat | board)


def turn(position: Position, player: str, chance: random.Random) -> Iterator[Move]:
    who = {"player": player}
    company = chance.choice(list(stock_box(position).companies.values()))
    stock = {**who, "company": company.id}
    yield "tick", {"by": chance.choice(TICKS[1:-1])}
    if chance.random() < 0.3:
        yield "bonus", who
    if chance.random() < 0.25:
        yield from visit(position, player, chance)
    elif chance.random() < 0.6:
        yield "dividend", {**stock, "rate": chance.choice(company.dividends)}
        yield "buy-shares", {**stock, "count": chance.randint(2, 12)}
    else:
        spaces: list[Move] = [
            ("meeting", {**stock, "die": chance.randint(1, 3)}),
            ("sell-shares", {**stock, "count": "all", "when": "before-roll"}),
            ("pay", {"from": player, "to": KITTY, "amount": 200, "reason": "card"}),
            *((verb, who) for verb in ("buy-trophy", "tax", "broker-fee", "take-kitty")),
        ]
        yield chance.choice(spaces)
