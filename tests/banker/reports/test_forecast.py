"""Every forecast equals what then happens, as the posted game's own JSON and its next actions give it."""

import random
import re
from collections import Counter

import pytest

from banker.engine.proposal import dry_run
from banker.errors import Needs, NotPosted
from banker.money import dollars, signed
from banker.preview import Preview, preview
from banker.reports.forecast import toll_at
from banker.reports.snapshot import snapshot
from banker.storage.boxes import invented_box, shipped_box
from ledger.records import Fact
from tests.support.chance import move
from tests.support.games import GM, OU, box_of, new_table, play


def charged(position, deed):
    """What a visitor is really billed there."""
    if position.owner(deed.id) == "bank" or position.principal(deed.id):
        return "none"
    visitor = next(player for player in position.in_game if player != position.owner(deed.id))
    bills = []
    for dice in ({"dice": 2}, {"dice": 3}) if position.game.id == GM else ({}, {}):
        try:
            draft, _ = dry_run(position, position.game.toll, {"player": visitor, "deed": deed.id, **dice})
        except Needs:
            return "unknown"
        bills.append(draft.transfers[0].quantity)
    return dollars(bills[0]) if bills[0] == bills[1] else f"{dollars(bills[1] - bills[0])} × dice"


def lifted_for(position, deed):
    rich, _ = dry_run(position, "pay", {"from": "bank", "to": position.owner(deed.id), "amount": 10**7})
    return dollars(dry_run(rich.position, "lift", {"deed": deed.id})[0].transfers[0].quantity)


def check(player, changes, before, after):
    """Each figure that has changed is forecast, and each one that is forecast is right."""
    was, now = (snapshot(one)["players"][one.name(player)] for one in (before, after))
    lines = {change.label: change for change in changes}
    for label, key in (("Cash", "cash"), ("Owes", "owes")):
        told = lines[label].figures if label in lines else None
        assert told == (f"{dollars(was[key])} → {dollars(now[key])}" if was[key] != now[key] else None)
    for deed in after.deeds_of(player):
        old, new = charged(before, before.box.deeds[deed.id]), charged(after, deed)
        line = lines.get(f"{after.game.toll.title()} on {deed.name}")
        assert (line.before or old, line.after) == (old, new) if line else old == new
        if line := lines.get(f"To lift the mortgage on {deed.name}"):
            assert line.after == lifted_for(after, deed)
        else:
            assert not after.principal(deed.id) or (
                before.principal(deed.id) and before.owner(deed.id) == player
            )
    for group in after.box.groups.values():
        had, has = (
            [one.owner(d.id) for d in group.deeds].count(player) == group.size for one in (before, after)
        )
        assert (f"Completes {group.name}" in lines, f"Breaks up {group.name}" in lines) == (
            has > had,
            had > has,
        )
    totals = [shown["worth"].get("cash-out") for shown in (was, now)]
    if None not in totals:
        told = lines["Change in cash-out"].after if "Change in cash-out" in lines else signed(0)
        assert told == signed(totals[1] - totals[0])
    if line := lines.get("Each deed cashes out at"):
        assert f"{line.after[1:]} × its price" in str(after.game.score_of(after, player).lines)


def with_every_figure(position, full):
    known = {f"box:{path}": value for path, value in full.flat.items()}
    known |= {f"box:deeds.{deed.id}.{key}": 700 for deed in position.deeds for key in ("price", "story")}
    later = position.after()
    later.advance((), [Fact(name, value, None) for name, value in known.items() if not position.fact(name)])
    later.advance((), [Fact("box:ladders-checked", None, None)])
    return later


@pytest.mark.parametrize("game", [GM, OU])
@pytest.mark.parametrize("bare", [False, pytest.param(True, marks=pytest.mark.long)], ids=["full", "bare"])
def test_every_forecast_equals_what_then_happens(game, bare):
    met = Counter()
    for seed in range(8):
        chance, table = random.Random(seed), new_table(game, box=shipped_box(game) if bare else box_of(game))
        for deed in table.position.deeds[seed % 2 :: 1 + seed % 2]:
            table.act(
                "move",
                {
                    "from": "bank",
                    "to": chance.choice(["player-1", "player-2"]),
                    "items": {f"deed:{deed.id}": 1},
                },
            )
        for _ in range(200):
            before = table.position
            try:
                proposal = table.propose(*move(chance, table), override=True)
            except NotPosted:
                continue
            told = Preview(proposal).forecast
            table.post(proposal)
            after = table.position
            if (
                after.box.deeds.keys() != before.box.deeds.keys()
                or min(len(before.in_game), len(after.in_game)) < 2
            ):
                continue
            for player in set(before.in_game) & set(after.players):
                check(player, told.get(player, []), before, after)
                met.update(re.split(" on | the ", change.label)[0] for change in told.get(player, []))
                met["unknown"] += any(change.after == "unknown" for change in told.get(player, []))
                gain = next(
                    (c.after for c in told.get(player, []) if c.label == "Change in cash-out"), signed(0)
                )
                if game == OU and bare and gain != "unknown" and before.box is after.box:
                    old, new = (with_every_figure(one, invented_box(OU)) for one in (before, after))
                    assert gain == signed(
                        table.game.score_of(new, player).exact() - table.game.score_of(old, player).exact()
                    )
    own = {
        GM: ["Completes", "Breaks up", "Rent"],
        OU: ["Each deed cashes out at", "Change in cash-out", "Lease"],
    }
    assert all(met[label] for label in ["Cash", "Owes", *own[game], "unknown" if bare else "To lift"]), met


def test_a_second_property_raises_a_rivals_cash_out_by_more_than_he_pays():
    play(table := new_table(OU), "move from=bank to=Ann items=empire\nmove from=bank to=Bo items=cvc")
    trade = {"a": "player-1", "b": "player-2", "a-gives": {"deed:empire": 1}, "b-gives": {"cash": 2000}}
    told = {change.label: change.figures for change in preview(table, "trade", trade).forecast["player-2"]}
    # 5 × ($1,250 + $1,100), less 3 × $1,100 and the $2,000.
    assert (told["Each deed cashes out at"], told["Change in cash-out"]) == ("×3 → ×5", "+$6,450")


def test_the_rent_of_a_level_is_told_even_when_the_bank_has_no_piece_left():
    table = new_table(GM)
    streets = [deed for deed in table.position.deeds if deed.kind == "street"][:8]
    for deed, level in zip(streets, [2, *[4] * 7], strict=True):
        play(table, f"move from=bank to=Ann items={deed.id}\nplace deed={deed.id} level={level}")
    assert table.position.held("bank", "bar") == 0
    assert toll_at(table.position, streets[0], 3) == dollars(streets[0].figures["rent-3"])
