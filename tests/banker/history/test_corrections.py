"""What a correction changes beyond its own entry, and what it leaves alone."""

from dataclasses import replace

from screens.hosts.cli import lines
from tests.support.games import GM, OU, box_of, cash, new_table, play, shown


def test_a_correction_may_change_only_the_reason():
    table = new_table(GM)
    play(table, "pay from=Ann to=bank amount=50 reason=drinks")
    assert lines.do(table, "correct entry=2 reason=drinks").result == "refused"
    assert "(dinner)" in play(table, "correct entry=2 reason=dinner").message
    assert cash(table) == [1420, 1470, 1470]


def test_a_loan_for_one_void_is_untouched_by_the_next():
    table = new_table(GM)
    play(table, "salary player=Ann\nsalary player=Bo\npay from=Ann to=bank amount=1673\nvoid entry=2")
    reply = play(table, "pay from=bank to=Ann amount=50\nvoid entry=3")
    assert (cash(table), shown(table, "Ann")["owes"]) == ([50, 1470, 1470], 203)
    assert "owes" not in reply.message


def test_nobody_is_said_to_owe_nothing():
    table = new_table(GM)
    reply = play(table, "salary player=Ann\npay from=Ann to=bank amount=1470\nvoid entry=2")
    assert cash(table)[0] == 0 and "owes" not in reply.message


def test_a_corrected_debt_that_was_settled_counts_as_paid_at_the_end():
    table = new_table(GM, "Ann", "Bo")
    play(table, "pay from=Bo to=Ann amount=2000 reason=rent\npay from=bank to=Bo amount=4000")
    play(table, "settle player=Bo\nend")
    assert table.position.winner is None
    play(table, "correct entry=2 amount=1600 override=yes")
    assert (cash(table), table.position.winner) == ([3070, 3870], "player-2")


def test_more_for_a_kitty_whose_taker_has_gone_bankrupt_goes_with_their_other_cash():
    table = new_table(OU)
    play(table, "pay from=Ann to=kitty amount=100\ntake-kitty player=Bo\nbankrupt player=Bo override=yes")
    play(table, "correct entry=2 amount=300")
    assert (cash(table), table.position.cash("kitty")) == ([4700, 0, 5000], 0)


def test_a_purchase_that_a_mended_price_makes_too_dear_is_not_voided():
    table = new_table(GM)
    play(table, "buy player=Ann deed=fire-island\nfigure name=fire-island.price value=1471")
    play(table, "correct entry=2")
    assert (cash(table)[0], shown(table, "Ann")["owes"]) == (0, 1)
    assert table.position.owner("fire-island") == "player-1"


def test_a_figure_that_was_changed_and_changed_back_can_be_corrected():
    table = new_table(GM)
    for price in (400, 300, 400):
        play(table, f"figure name=fire-island.price value={price}")
    play(table, "correct entry=2 value=350\nbuy player=Ann deed=fire-island")
    assert cash(table)[0] == 1070


def test_a_second_correction_keeps_the_figures_of_a_first_from_format_1():
    table = new_table(GM)
    play(table, "buy player=Ann deed=fire-island\nfigure name=fire-island.price value=400")
    first = table.propose("correct", {"entry": 2})
    kept = {key: answer for key, answer in first.answers.items() if key not in ("box", "edition")}
    table.post(replace(first, answers=kept))
    play(table, "figure name=fire-island.price value=300\ncorrect entry=4 player=Bo")
    assert cash(table) == [1470, 1070, 1470]


def test_only_an_entry_that_broke_a_rule_is_marked_overridden():
    table = new_table(GM)
    play(table, "salary player=Ann\npay from=Ann to=Bo amount=5 override=yes")
    assert [table.history().marks(entry) for entry in table.entries()] == [[], [], ["overridden"]]


def test_sorting_the_deeds_can_be_voided():
    table = new_table(GM, box=box_of(f"{GM}-bare"))
    play(table, "colour deed=russian-river colour=red")
    before = table.position.deeds
    number = play(table, "sort-deeds").entry
    assert table.position.deeds != before
    play(table, f"salary player=Ann\nvoid entry={number}")
    assert table.position.deeds == before


def test_an_entry_that_a_correction_brings_to_a_mended_figure_uses_the_right_one():
    table = new_table(GM)
    play(table, "figure name=fire-island.price value=4100\nbuy player=Bo deed=fire-island bid=100")
    play(table, "tax player=Ann method=percent")
    assert play(table, "figure name=fire-island.price value=410").dependents == ()
    play(table, "correct entry=3 player=Ann bid=")
    assert cash(table) == [1470 - 410 - 147, 1470, 1470]


def test_a_keeper_card_goes_from_its_holder_when_its_naming_is_voided():
    table = new_table(OU)
    play(table, "name-keeper name=Dodge\nmove from=bank to=Ann items=dodge:1")
    assert play(table, "void entry=2 override=yes").changed == (3,) and table.faults() == []


def test_a_sale_of_all_that_is_corrected_to_fewer_stays_so():
    table = new_table(OU)
    play(table, "buy-shares player=Ann company=acme count=10")
    play(table, "sell-stock player=Ann shares=acme:10 when=before-roll all=acme\ncorrect entry=2 count=12")
    assert shown(table, "Ann")["shares"]["acme"] == 0
    play(table, "correct entry=3 shares=acme:4\ncorrect entry=2 count=20")
    assert shown(table, "Ann")["shares"]["acme"] == 16
