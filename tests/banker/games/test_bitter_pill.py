"""The best payment for a Pill, against trying every payment."""

import itertools
import random

import pytest

from banker.engine.bundles import holdings
from banker.engine.proposal import dry_run
from banker.errors import Refused
from banker.games.oneupmanship.bitter_pill import best_payment
from banker.games.oneupmanship.valuations import cash_out
from tests.support.chance import seeds
from tests.support.games import OU, new_table, play

ANN = "player-1"


def small_position(chance):
    """Ann owes a Pill, and holds few enough things that every bundle of them can be tried."""
    settings = {"multiply": ["deed", "deed-and-building"], "pledged": ["worthless", "less-redemption"]}
    table = new_table(OU, **{key: chance.choice(values) for key, values in settings.items()})
    play(table, f"count holder=Ann item=cash total={chance.randint(0, 2)}")
    for item, most in {"trophy": 4, "acme": 2, "fiasco": 1}.items():
        if total := chance.randint(0, most):
            table.act("count", {"holder": ANN, "item": item, "total": total})
    for deed in chance.sample(list(table.position.box.deeds), chance.randint(0, 4)):
        play(table, f"move from=bank to=Ann items={deed}")
        if level := chance.choice([0, 0, 1, 7]):
            play(table, f"place deed={deed} level={level}")
        if chance.random() < 0.15:
            play(table, f"place deed={deed} mortgaged=yes")
    if chance.random() < 0.2:
        play(table, "count-hocked player=Ann total=1")
    worth = table.game.worths(table.position, ANN)["list"].known
    pill = chance.choice([chance.randint(1, 150), *[chance.randint(1, worth + 300)] * 4])
    play(table, f"count holder=Bo item=cash total={pill}\nclaim player=Ann override=yes\npill player=Bo")
    return table.position


def left_by(position, gives):
    try:
        return cash_out(dry_run(position, "settle", {"player": ANN, "gives": gives})[0].position, ANN).exact()
    except Refused:
        return None


@pytest.mark.parametrize("seed", seeds(range(4)))
def test_the_best_payment_leaves_as_much_as_any_payment_can(seed):
    chance, choices = random.Random(seed), set()
    for _ in range(25):
        position = small_position(chance)
        held = holdings(position, ANN)
        every = itertools.product(*(range(count + 1) for count in held.values()))
        bundles = (
            {item: count for item, count in zip(held, counts, strict=True) if count} for counts in every
        )
        values = [value for gives in bundles if (value := left_by(position, gives)) is not None]
        best = best_payment(position, ANN)
        assert (best and left_by(position, best)) == max(values, default=None)
        choices |= {item.partition(":")[0] for item in best or ["nothing"]}
    assert {"deed", "trophy", "shares", "cash"} <= choices


def test_a_box_of_many_deeds_is_not_searched_for_ever():
    table = new_table(OU)
    for number in range(40):
        play(table, f"add-deed name=Lot{number}\nfigure name=lot{number}.price value={100 + number}")
        play(table, f"move from=bank to=Ann items=lot{number}")
    play(table, "count holder=Bo item=cash total=9000\nclaim player=Ann override=yes\npill player=Bo")
    assert left_by(table.position, best_payment(table.position, ANN)) > 0
