"""A practice game's invented box, and turns played by chance."""

import random
from collections.abc import Iterator

from banker.accounts import EVERYONE
from banker.box.model import COLOURS, Box, Deed
from banker.engine.game import Move
from banker.engine.position import Position
from banker.games.gay_monopoly.contents import DISCO, STRAIGHT_CITY, STREET, UTILITY, GayMonopolyBox
from banker.games.practice_moves import PRACTICE_BOX, visit, with_figures
from banker.words import slug

_GROUP_SIZES = (2, 3, 3, 3, 3, 3, 3, 2)
_FIGURES = {DISCO: [190, 95, 21, 42, 84, 168], UTILITY: [140, 70, 3, 9]}


def box_from(shipped: Box) -> Box:
    flat: dict[str, int | str] = {"game": shipped.game, "name": PRACTICE_BOX}
    streets = [deed.name for deed in shipped.deeds.values() if deed.form == STREET]
    names = iter([*streets, *(f"Lane {number}" for number in range(1, sum(_GROUP_SIZES)))])
    for rank, (colour, size) in enumerate(zip(COLOURS, _GROUP_SIZES, strict=False)):
        flat[f"groups.{colour}.size"] = size
        price = 70 + 44 * rank
        rents = [price * factor // 12 for factor in (1, 4, 9, 18, 27, 36)]
        for name in (next(names) for _ in range(size)):
            street = Deed(slug(name), name, STREET)
            flat |= with_figures(street, STREET.captions(1), [price, price // 2, price // 2, price, *rents])
            flat |= {f"deeds.{street.id}.kind": STREET.name, f"deeds.{street.id}.group": colour}
    for deed in shipped.deeds.values():
        if deed.form != STREET:
            flat |= with_figures(deed, shipped.keys_of(deed), _FIGURES[deed.form])
            flat[f"deeds.{deed.id}.kind"] = deed.kind
    return GayMonopolyBox(flat)


def opening(position: Position) -> Iterator[Move]:
    """Moves that buy each player a group, so that there is soon something to build on."""
    for player, group in zip(position.players, list(position.box.groups.values())[::2], strict=False):
        yield from (("buy", {"player": player, "deed": deed.id}) for deed in group.deeds)


def turn(position: Position, player: str, chance: random.Random) -> Iterator[Move]:
    who = {"player": player}
    if position.status(player) == STRAIGHT_CITY:
        yield ("miss", who) if chance.random() < 0.7 else ("escape", {**who, "how": "roll"})
        return
    if chance.random() < 0.3:
        yield "salary", who
    yield from visit(
        position, player, chance.choice(list(position.box.deeds)), chance, dice=chance.randint(2, 12)
    )
    if chance.random() < 0.2:
        spaces: list[Move] = [
            ("tax", {**who, "method": chance.choice(["flat", "percent"])}),
            ("manhipulation", {**who, "right": chance.choice(["yes", "no"])}),
            ("pay", {"from": EVERYONE, "to": player, "amount": 10, "reason": "card"}),
            ("straight-city", who),
        ]
        yield chance.choice(spaces)
