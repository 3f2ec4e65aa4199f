"""The report's figures and the honours, in games small enough to work out by hand."""

import random
from dataclasses import replace

import pytest

from banker.reports import story
from banker.reports.evening import Evening
from banker.reports.honours import honours
from banker.saves.evenings import records
from banker.saves.practice import play_on
from banker.saves.saved_games import summary_of
from banker.storage.boxes import invented_box
from exports import formats
from exports.charts import chart
from ledger.records import SIDE_EFFECT, Transfer
from tests.support.games import GM, OU, new_table, play

ANN, BO, CY = "player-1", "player-2", "player-3"
# Bo has $10, and owes Ann $51 on Fire Island (entry 5) and then $23 on The Saint (entry 6).
TWO_BILLS = """buy player=Ann deed=fire-island
    buy player=Ann deed=the-saint
    pay from=Bo to=bank amount=1460
    rent player=Bo deed=fire-island
    rent player=Bo deed=the-saint
    """


def played(game, script, *names, **settings):
    table = new_table(game, *names, **settings)
    play(table, "\n".join(f"{line} override=yes" for line in script.strip().splitlines()))
    return table


def told(table):
    return story.tell(table.position, table.steps())


def moments(table, points=120):
    return story.timeline(table.position, table.steps(), points)


def awarded(table, points=120):
    won = honours(table.position, table.steps(), told(table), {}, moments(table, points))
    return {honour.title: honour.words for honour in won}


def earned(found):
    return {key: deed.earned for key, deed in found.deeds.items() if deed.earned}


def test_a_lease_that_was_never_paid_earned_nothing_anywhere():
    table = played(
        OU,
        """figure name=cvc.lease-0 value=4000
        buy player=Bo deed=cvc
        pay from=Ann to=bank amount=2000
        pay from=Cy to=bank amount=2100
        lease player=Ann deed=cvc
        lease player=Cy deed=cvc
        bankrupt player=Ann
        bankrupt player=Cy
        end""",
    )
    found = told(table)
    assert (found.deeds["cvc"].earned, found.deeds["cvc"].gain) == (0, -1100)
    assert found.received[BO] == {"Starting cash": 5000}
    assert found.paid[ANN] == {"Other payments": 2000, "Bankruptcy and charity": 3000}
    assert [highlight.size for highlight in found.biggest] == [3000, 2900, 2100, 2000, 1100]
    assert not awarded(table).keys() & {"The biggest lease", "The best investment"}


def test_a_debt_still_open_at_the_end_is_in_nobodys_earnings_or_record(tmp_path):
    table = played(GM, TWO_BILLS + "end")
    assert not earned(told(table)) and "The biggest rent" not in awarded(table)
    best = {record.name: record.best[GM] for record in records([summary_of(tmp_path, table)])}
    assert best == {"Ann": 1470, "Bo": 10 - 74, "Cy": 1470}


def test_a_rent_settled_later_counts_once_and_as_rent():
    table = played(GM, TWO_BILLS + "salary player=Bo\nsettle player=Bo\nend")
    found = told(table)
    assert earned(found) == {"fire-island": 51, "the-saint": 23}
    assert found.received[ANN] == {"Starting cash": 1470, "Rent": 74}
    assert [(one.size, one.step.origin, one.settled.origin) for one in found.biggest[-2:]] == [
        (51, 5, 8),
        (23, 6, 8),
    ]
    assert awarded(table)["The biggest rent"] == "Ann collected $51 from Bo on Fire Island"


@pytest.mark.parametrize(
    ("ruin", "collected"),
    [("pay from=Ann to=Cy amount=5000\nbankrupt player=Ann", {CY: 51}), ("leave player=Ann", {})],
)
def test_a_claim_earns_for_an_heir_who_is_a_player_and_nothing_once_the_bank_has_it(ruin, collected):
    found = told(played(GM, f"{TWO_BILLS}{ruin}\nsalary player=Bo\nsettle player=Bo"))
    assert found.deeds["fire-island"].collected == collected
    assert (found.paid[BO]["Rent"], found.received[ANN]["Rent"]) == (74, 0)


def test_a_deed_of_unknown_price_taken_for_a_rent_makes_its_earnings_a_lower_bound():
    deal = "move from=bank to=Bo items=main-street\nsettle player=Bo gives=main-street,cash:10"
    table = played(GM, TWO_BILLS + deal)
    assert "at least $10" in formats.render(table, "html").decode()
    play(table, "figure name=main-street.price value=50")
    assert earned(told(table)) == {"fire-island": 51, "the-saint": 9}
    assert "at least" not in formats.render(table, "html").decode()


def settling(amount):
    rows = Transfer(BO, ANN, "cash", abs(amount)), Transfer(ANN, BO, f"debt:{BO}", abs(amount))
    return rows if amount > 0 else tuple(row.reversed() for row in rows) if amount else ()


@pytest.mark.parametrize(
    ("later", "expected"),
    [
        ([(SIDE_EFFECT, 23)], {"the-saint": 23}),
        ([("settle", 0)], {}),
        ([("settle", 60)], {"fire-island": 51, "the-saint": 9}),
        ([("settle", 30), (SIDE_EFFECT, 44)], {"fire-island": 51, "the-saint": 23}),
        ([(SIDE_EFFECT, 100)], {"fire-island": 51, "the-saint": 23}),
        ([(SIDE_EFFECT, 100), (SIDE_EFFECT, -49)], {"fire-island": 51}),
        ([(SIDE_EFFECT, 100), (SIDE_EFFECT, -100), ("settle", 23)], {"the-saint": 23}),
    ],
)
def test_money_is_traced_by_a_steps_rows_whatever_its_verb(later, expected):
    """As corrections leave them: a part of what is open, more than is open, or taken back."""
    history = (table := played(GM, TWO_BILLS)).steps()
    for verb, amount in later:
        last = history[-1]
        history.append(
            replace(last, origin=last.origin + 1, verb=verb, answers={}, transfers=settling(amount))
        )
    found = story.tell(table.position, history)
    assert earned(found) == expected
    assert found.received[ANN].total() - found.paid[ANN].total() == 857 + sum(paid for _, paid in later)


@pytest.mark.parametrize(("leases", "gain"), [(2, -300), (3, 100)])
def test_the_best_investment_is_the_reports_return(leases, gain):
    table = played(OU, "buy player=Ann deed=cvc\n" + "lease player=Bo deed=cvc\n" * leases + "end")
    assert told(table).deeds["cvc"].gain == gain
    assert awarded(table).get("The best investment") == ("Ann made $100 on CVC" if gain > 0 else None)


def test_a_deed_that_changed_hands_with_no_price_is_nobodys_investment():
    visit = "lease player=Cy deed=cvc\n"
    table = played(OU, f"buy player=Ann deed=cvc\n{visit}trade a=Ann b=Bo a-gives=cvc\n{visit * 3}end")
    assert told(table).deeds["cvc"].gain == 500 and "The best investment" not in awarded(table)


def test_buildings_sold_back_in_a_bankruptcy_lower_each_deeds_cost():
    table = played(
        GM,
        """buy player=Ann deed=fire-island
        buy player=Ann deed=cedar-springs-road
        build deed=fire-island
        improve deed=cedar-springs-road level=5
        bankrupt player=Ann""",
    )
    costs = {key: deed.cost for key, deed in told(table).deeds.items()}
    assert costs == {"fire-island": 410 + 200 - 100, "cedar-springs-road": 110 + 270 - 135}


def test_pills_paid_with_shares_and_deeds_are_filed_as_pills():
    table = played(
        OU,
        """buy player=Ann deed=cvc
        buy-shares player=Ann company=fiasco count=50
        tick by=19
        pay from=Bo to=bank amount=3000
        pay from=Cy to=bank amount=4000
        claim player=Ann
        pill player=Bo
        pill player=Cy
        settle player=Ann gives=cvc,fiasco:16
        end""",
    )
    found = told(table)  # bought at $67 and given up at $124, with $84 change
    assert found.paid[ANN] == {"Deeds": 1100, "Shares": 3350, "Bitter Pills": 3000}
    assert found.received[ANN] == {"Starting cash": 5000}
    assert (found.paid_in_kind[ANN], table.position.cash(ANN)) == (1100 + 16 * 124, 634)
    assert awarded(table)["The best investment"] == "Ann made $2,850 on fiasCo. Films shares"


OPENINGS = {
    "dealt": (
        GM,
        """time-limit minutes=30
        pause-clock
        move from=bank to=Ann items=fire-island
        move from=bank to=Bo items=christopher-street
        move from=bank to=Bo items=cedar-springs-road
        move from=bank to=Cy items=castro-street,provincetown,cash:500
        resume-clock""",
        [1880, 1940, 2430],
    ),
    "taken over": (
        OU,
        """count holder=Ann item=cash total=20000
        count holder=Bo item=trophy total=1
        count-hocked player=Bo total=1
        count holder=Bo item=cash total=900
        count holder=Cy item=fiasco total=1000
        row at=20""",
        [20000, 5900, 75000],
    ),
}


@pytest.mark.parametrize(("game", "script", "worths"), OPENINGS.values(), ids=OPENINGS)
@pytest.mark.parametrize("first_move", ["", "pay from=bank to=Cy amount=7\n"])
def test_the_opening_is_not_play(game, script, worths, first_move):
    table = played(game, f"{script}\n{first_move}end")
    assert list(moments(table)[0].worth.values()) == worths and not awarded(table)
    assert [highlight.size for highlight in told(table).biggest] == ([7] if first_move else [])
    assert told(table).received[CY]["Starting cash"] == table.position.cash(CY) - 7 * bool(first_move)
    assert "Opening" in formats.render(table, "html").decode()


def test_a_tick_is_play_and_a_chart_starts_where_play_does():
    table = played(OU, "count holder=Cy item=fiasco total=10\ntick by=1\nmove from=bank to=Cy items=cash:5")
    assert [moment.worth[CY] for moment in moments(table)] == [5670, 5700, 5705]
    assert chart([40, 50], {"a": [0, 1]}).paths["a"].startswith("M0.00 ")


@pytest.mark.parametrize("points", [2, 120])
def test_a_win_from_bankruptcy_is_the_comeback(points):
    table = played(
        OU,
        """bankrupt player=Ann
        pay from=bank to=Ann amount=139750
        pay from=Bo to=bank amount=5000
        pay from=bank to=Bo amount=11323
        win player=Ann""",
    )
    assert awarded(table, points)["The comeback"] == "Ann was $5,000 behind, and won"


def test_a_small_part_of_a_large_gap_is_no_comeback():
    script = "pay from=bank to=Ann amount=134750\npay from=Bo to=bank amount=5000\n"
    assert not awarded(played(OU, script + "pay from=bank to=Bo amount=11323\nend"))
    comeback = awarded(played(OU, script + "pay from=bank to=Bo amount=100000\nend"))["The comeback"]
    assert comeback == "Bo was $139,750 behind, and ended $39,750 behind"


def test_each_player_who_did_something_has_an_honour_and_a_tie_is_nobodys_title():
    table = new_table(GM, "Ann", "Bo", "Cy", "Di", "Ed")
    play(
        table,
        """pay from=Bo to=Ann amount=600 reason=rent
        salary player=Cy
        salary player=Di
        pay from=Di to=Ann amount=900 reason=rent
        undo
        end""",
    )
    won = Evening(table.position, table.steps()).honours
    assert [(honour.title, honour.words) for honour in won] == [
        ("The biggest rent", "Ann collected $600 from Bo"),
        ("An honourable mention", "Cy drew $203 in salary"),
        ("An honourable mention", "Di drew $203 in salary"),
    ]


@pytest.mark.parametrize("game", [GM, OU])
def test_after_an_evening_all_eight_players_have_an_honour(game):
    table = new_table(game, *"ABCDEFGH", box=invented_box(game))
    play_on(table, 200, random.Random(1))
    won = honours(table.position, table.steps(), told(table), {}, moments(table, 20))
    assert {honour.player for honour in won} == set(table.position.players)
    assert {one.heading for one in table.game.distinctions} <= {*table.game.headings, "Deeds"}


def test_what_the_bank_lent_for_a_correction_is_not_told_as_a_payment():
    table = played(GM, "pay from=Bo to=bank amount=5\npay from=Bo to=Ann amount=1460")
    play(table, "correct entry=2 amount=15")
    assert told(table).received[BO] == {"Starting cash": 1470, "Lent by the Bank for a correction": 5}
