"""Moments and honours, in worked cases."""

import re

import pytest

from banker.reports.evening import Evening
from banker.reports.moments import latest_moment
from exports import formats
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
        (
            OU,
            "move from=bank to=Bo items=acme:50\nrow at=38\ntick by=15",
            ("The market swings up 15, and bounces. For Bo:", "+$750", ""),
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


def test_the_report_puts_no_owners_name_on_what_another_paid():
    script = (
        "buy player=Bo deed=cvc\nbuy player=Ann deed=empire\ntrade a=Ann b=Bo a-gives=empire b-gives=cvc\n"
    )
    play(table := new_table(OU), script + "lease player=Cy deed=cvc")
    words = " ".join(re.sub("<.*?>", " ", formats.render(table, "html").decode()).split())
    assert "CVC for all its owners $1,100 $400 −$700 for Ann no price $400 for Bo no price $0" in words


@pytest.mark.parametrize("around", [0, 200])
def test_the_steepest_step_of_the_chart_is_a_turning_point_though_it_is_no_moment(around):
    quiet = "pay from=Cy to=Bo amount=1\n" * around
    play(table := new_table(OU), f"bonus player=Ann\n{quiet}buy-trophy player=Ann\n{quiet}end")
    evening = Evening(table.position, table.steps())
    assert evening.turning_points == {around + 3: "Ann bought a trophy for $2,000"}
    assert around + 3 in [point.entry for point in evening.timeline]
