"""A whole evening, played at random and ended."""

import random

from banker.saves.practice import play_on
from banker.storage.boxes import invented_box
from tests.support.games import new_table


def finished(game, names):
    table = new_table(game, *names, box=invented_box(game))
    play_on(table, 150, random.Random(1))
    table.act("pay", {"from": "bank", "to": "player-2", "amount": 1_234_567}, override=True)
    table.act("end", {}, override=True)
    return table
