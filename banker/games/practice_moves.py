"""What the practice turns of all games have in common."""

import random
from collections.abc import Iterable, Iterator

from banker.accounts import BANK
from banker.box.model import Deed
from banker.engine.game import Game, Move
from banker.engine.position import Position

PRACTICE_BOX = "Practice box, with invented figures"


def with_figures(deed: Deed, keys: Iterable[str], values: Iterable[int]) -> dict[str, int | str]:
    figures = {f"deeds.{deed.id}.{key}": value for key, value in zip(keys, values, strict=False)}
    return {f"deeds.{deed.id}.name": deed.name, **figures}


def visit(position: Position, player: str, deed: str, chance: random.Random, **toll: int) -> Iterator[Move]:
    """Moves that land a player on a deed, then lift mortgages and build on their own."""
    if position.owner(deed) == BANK:
        yield "buy", {"player": player, "deed": deed}
    else:
        yield Game.of(position).toll, {"player": player, "deed": deed, **toll}
    for mine in position.deeds_of(player):
        if position.principal(mine.id):
            yield "lift", {"deed": mine.id}
        elif position.cash(player) > 600 and position.level(mine.id) < 5 and chance.random() < 0.4:
            yield "build", {"deed": mine.id}
