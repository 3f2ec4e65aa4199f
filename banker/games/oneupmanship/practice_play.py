"""A practice game's invented box, and turns played by chance."""

import random
from collections.abc import Iterator

from banker.accounts import KITTY
from banker.box.model import Box
from banker.engine.game import Move
from banker.engine.position import Position
from banker.games.oneupmanship.contents import PENTHOUSE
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
    who, box = {"player": player}, stock_box(position)
    if chance.random() < 0.1:
        yield (
            "sell-shares",
            {**who, "company": chance.choice(list(box.companies)), "count": "all", "when": "before-roll"},
        )
    if chance.random() < 0.3:
        yield "bonus", who
    space = chance.choice(box.spaces)
    yield "land", {**who, **space.answers}
    if space.kind == "deed":
        yield from visit(position, player, space.thing, chance)
    choices: dict[str, Move] = {
        "company": ("buy-shares", {**who, "company": space.thing, "count": chance.randint(2, 12)}),
        "meeting": ("meeting", {**who, "company": space.thing, "die": chance.randint(1, 3)}),
        "card": ("pay", {"from": player, "to": KITTY, "amount": 200, "reason": "card"}),
        "gold-star": ("buy-trophy", who),
    }
    if space.kind in choices:
        yield choices[space.kind]
