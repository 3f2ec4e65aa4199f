"""Moments and honours: each figure is the ledger's, they are rare, and nothing undone is told."""

import random
import re
from collections import Counter

import pytest

from banker.errors import NotPosted
from banker.money import dollars, signed
from banker.reports.evening import Evening
from banker.reports.moments import latest_moment
from banker.reports.snapshot import snapshot
from banker.storage.boxes import invented_box
from tests.support.chance import seeds
from tests.support.games import GM, OU, new_table, play

GROUP = "fire-island,christopher-street"


def last(game, script, **settings):
    play(table := new_table(game, **settings), script)
    moment = latest_moment(table.head, table.position)
    return moment and (moment.words, moment.figure, moment.detail)


@pytest.mark.parametrize(
    ("game", "script", "shown"),
    [
        (
            OU,
            "move from=bank to=Bo items=acme:50\nmeeting player=Bo company=acme die=5",
            ("Bo at the ACME meeting", "+255 shares", "worth $9,945 today"),
        ),
        (
            OU,
            "move from=bank to=Bo items=acme:50\nmove from=bank to=Cy items=fiasco:20\n"
            "land player=Ann space=taxman ticks=15",
            ("The market swings up 15. For Cy:", "+$900", "Bo −$750"),
        ),
        (OU, "land player=Ann space=free-lunch ticks=-1", ("A Free Lunch for Ann", "+$2,000", "")),
        (
            OU,
            "vegas player=Ann stake=500 against=Bo against=Cy winner=Cy",
            ("Cy wins in Vegas", "+$1,000", ""),
        ),
        (OU, "do-or-die winner=Bo loser=Ann stake=cash:600", ("Bo wins at Do or Die", "+$600", "")),
        (
            OU,
            "buy player=Ann deed=empire\nbuild deed=empire stories=5",
            ("Ann has the biggest ego building", "5 stories", "and pays no more leases"),
        ),
        (
            OU,
            "pay from=Ann to=Bo amount=9000\nbankrupt player=Ann",
            ("Ann is bankrupt, and puts on", "The Scarlet B", "over a debt of $9,000"),
        ),
        (
            OU,
            "move from=bank to=Ann items=trophy:6\nmove from=bank to=Bo items=cash:360\n"
            "claim player=Ann\npill player=Bo",
            ("Bo swallows a Bitter Pill", "$5,360", "is what Ann must give up"),
        ),
        (OU, "bonus player=Bo\nend winner=Cy", ("Oneupmanship", "Cy wins", "")),
        (OU, "meeting player=Bo company=acme die=5", None),
        (OU, "tick by=15", None),
        (OU, "vegas player=Ann stake=900 against=bank winner=bank", None),
        (OU, "buy player=Ann deed=empire\nbuild deed=empire stories=5\nbuild deed=empire", None),
        (OU, "take-kitty player=Ann\nundo\nredo", None),
        (
            GM,
            "buy player=Ann deed=fire-island\nbuy player=Ann deed=christopher-street",
            ("Ann completes", "The blue group", "Christopher Street and Fire Island"),
        ),
        (GM, "tax player=Bo method=flat", ("Bo's Hard Assets Tax", "$203", "10% would have been $147")),
        (
            GM,
            "tax player=Bo method=percent",
            ("Bo's Hard Assets Tax", "$147", "The flat tax would have been $203"),
        ),
        (
            GM,
            "pay from=Bo to=Ann amount=2000 reason=rent\nbankrupt player=Bo",
            ("Bo is", "Bankrupt", "owing Ann $2,000"),
        ),
        (GM, "buy player=Ann deed=fire-island\nrent player=Bo deed=fire-island", None),
    ],
)
def test_a_moment_shows_the_figure_that_matters(game, script, shown):
    assert last(game, script) == shown


def test_a_players_first_bathhouse_and_its_rent_are_moments_and_their_second_is_none():
    script = f"move from=bank to=Ann items={GROUP},cash:5000\n"
    script += "improve deed=fire-island level=5 deed=christopher-street level=4\n"
    words, figure, detail = last(GM, script)
    assert (words, figure) == ("Ann opens", "A bathhouse")
    assert last(GM, script + "rent player=Bo deed=fire-island")[1] == detail.rpartition(" ")[2]
    assert last(GM, script + "build deed=christopher-street") is None


def expected_figure(kind, player, before, after):
    """From the positions on either side of the entry, with none of the moments' own code."""
    was, now = before["players"][player], after["players"][player]
    owing = sum(after["players"][name]["owes"] - one["owes"] for name, one in before["players"].items())
    if kind == "meeting":
        return f"+{sum(now['shares'].values()) - sum(was['shares'].values()) - 1:,} shares"
    if kind == "swing":
        return signed(
            sum(n * (after["prices"][key] - before["prices"][key]) for key, n in now["shares"].items())
        )
    if kind == "take-kitty":
        return signed(before["kitty"])
    if kind in ("rent", "tax"):
        return dollars(abs(now["cash"] - was["cash"]) or owing)
    return signed(now["cash"] - was["cash"]) if kind == "vegas" else None


def evening_of(game, seed, turns=160):
    """Plays one, and returns the table and each moment that was shown, by entry."""
    chance, table, shown = random.Random(seed), new_table(game, *"ABCD", box=invented_box(game)), {}
    for turn in range(turns):
        player = table.position.players[turn % 4]
        bet = "vegas", {"player": player, "stake": 1500, "against": ["bank"], "winner": player}
        moves = table.game.practice_turn(table.position, player, chance)
        for verb, answers in (
            *moves,
            ("settle", {"player": player}),
            *[bet] * (game == OU and turn % 40 == 9),
        ):
            before = snapshot(table.position)
            try:
                entry = table.act(verb, answers)
            except NotPosted:
                continue
            if moment := latest_moment(entry, table.position):
                shown[entry.number] = moment
                figure = expected_figure(
                    moment.kind, table.position.name(moment.player), before, snapshot(table.position)
                )
                assert figure in (None, moment.figure), entry.description
    table.act("end", {}, override=True)
    return table, shown


@pytest.mark.parametrize("game", [GM, OU])
def test_moments_are_rare_and_every_figure_is_the_ledgers(game):
    kinds, turns = Counter(), 0
    for seed in range(4):
        table, shown = evening_of(game, seed)
        evening = Evening(table.position, table.steps())
        assert {at: moment for at, moment in evening.moments.items() if moment.kind != "win"} == shown
        for honour in evening.honours:
            if honour.title in {moment.title for moment in shown.values()}:
                rivals = [one for one in shown.values() if one.title == honour.title]
                assert honour.words == max(rivals, key=lambda one: one.size).told
            elif honour.kind == table.game.toll:
                (entry,) = honour.entries
                assert re.search(r"\$[\d,]+", honour.words)[0] in table.ledger.entry(entry).description
        assert len({one.entries for one in evening.honours if one.entries}) == sum(
            bool(one.entries) for one in evening.honours
        )
        kinds, turns = kinds + Counter(moment.kind for moment in shown.values()), turns + 160
    print(kinds, turns)
    assert len(kinds) >= 3 and kinds.total() <= turns / 6


@pytest.mark.parametrize("seed", seeds(range(4)))
def test_a_voided_moment_is_no_longer_told(seed):
    table, shown = evening_of(OU, seed, 60)
    for entry in [at for at, moment in shown.items() if moment.title][-2:]:
        table.act("void", {"entry": entry}, override=True)
        evening = Evening(table.position, table.steps())
        assert entry not in (*evening.moments, *evening.turning_points)
        assert all(entry not in honour.entries for honour in evening.honours)


def honours(game, script):
    play(table := new_table(game), script)
    return {honour.title: honour.words for honour in Evening(table.position, table.steps()).honours}


def test_a_corrected_moment_is_told_as_corrected_and_an_undone_one_not_at_all():
    script = "move from=bank to=Bo items=acme:50\nmeeting player=Bo company=acme die=5\n"
    won = honours(OU, script + "take-kitty player=Cy\nundo\ncorrect entry=3 die=2\nend")
    assert won["The best meeting"] == "Bo won 102 ACME shares" and "The Free Lunch" not in won


def test_the_largest_events_have_the_honours_and_a_small_lease_has_one_at_most():
    won = honours(
        OU,
        """move from=bank to=Ann items=cvc,trophy:6
        lease player=Bo deed=cvc
        pay from=bank to=kitty amount=5060
        take-kitty player=Cy
        claim player=Ann
        pill player=Bo
        settle player=Ann
        win player=Ann""",
    )
    assert list(won.items())[:3] == [
        ("The trophy cabinet", "Ann had 6 trophies, worth $120,000"),
        ("The Free Lunch", "Cy took $7,060 from Free Lunch"),
        ("The Bitter Pill", "Bo's Pill cost Ann $4,600"),
    ]
    assert sum("$400" in words for words in won.values()) == 1


def test_a_debt_that_was_closed_with_a_deed_says_so():
    won = honours(
        GM,
        """move from=bank to=Bo items=fire-island
        mortgage deed=fire-island
        count holder=Bo item=cash total=322
        pay from=Bo to=Ann amount=400 reason=rent
        bankrupt player=Bo override=yes
        end""",
    )
    assert won["The biggest rent"] == "Ann collected $400 from Bo, $78 of it in deeds or other holdings"


def test_a_deed_bought_from_a_rival_counts_from_what_its_buyer_paid():
    script = "buy player=Ann deed=cvc\ntrade a=Ann b=Bo a-gives=cvc b-gives=cash:300\n"
    won = honours(OU, script + "lease player=Cy deed=cvc\n" * 2 + "end")
    assert won["The best investment"] == "Bo made $500 on CVC"


def test_a_rent_on_a_deed_that_has_since_left_the_box_spoils_no_ending():
    script = "move from=bank to=Ann items=the-saint\nfigure name=the-saint.rent-1 value=900\n"
    script += "rent player=Bo deed=the-saint\nmove from=Ann to=bank items=the-saint\n"
    script += "remove-deed deed=the-saint\nend"
    assert honours(GM, script)["The biggest rent"] == "Ann collected $900 from Bo"
