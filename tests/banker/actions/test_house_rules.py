"""Allowing what a rulebook forbids, a payment's note, and keeper cards with names."""

import pytest

from banker.box.box_files import box_text
from banker.games.catalogue import GAMES
from banker.storage import remembered_boxes
from banker.storage.boxes import parse_box
from banker.table import Table
from exports import formats
from screens.hosts.cli import lines
from tests.support.games import GM, OU, new_table, play, shown
from tests.test_source_layout import ROOT

GIFT = "pay from=Ann to=Bo amount=20"


def test_a_warning_that_is_allowed_stays_allowed_until_it_is_forbidden_and_the_report_says_so():
    table = new_table(GM)
    assert lines.do(table, GIFT).result == "warned"
    play(table, f"allow rule=gift\n{GIFT}\n{GIFT}\nsetting name=salary value=400")
    assert not table.head.overridden and lines.do(table, "allow rule=gift").result == "refused"
    rules = formats.render(table, "html").decode().split("House rules")[1].split("</section>")[0]
    assert "now allows gifts, loans and side bets" in rules and "From now on, salary: $400" in rules
    play(table, "allow rule=gift allowed=no")
    assert lines.do(table, GIFT).result == "warned"


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_rule_that_can_be_allowed_is_one_that_warns_and_none_decides_the_game(game):
    source = "".join(
        path.read_text("utf-8") for path in (ROOT / "banker").rglob("*.py") if path.name != "rulebook.py"
    )
    assert all(
        f'"{rule}"' in source or f'f"{rule}:' in source
        for rule in game.house_rules.keys() - {"gift", "built"}
    )
    assert not {"over", "short", "no-claim", "solvent"} & game.house_rules.keys()


def test_a_wrong_setting_is_mended_with_the_payments_that_followed_it():
    play(table := new_table(GM), "setting name=salary value=4000\nsalary player=Ann")
    assert (
        play(table, "correct entry=2 value=400").changed == (3,) and table.position.cash("player-1") == 1870
    )


def test_a_note_goes_with_any_reason():
    table = new_table(OU)
    assert play(table, f'{GIFT} reason=lease note="late, again"').message.endswith("$20 lease (late, again).")
    assert play(table, f"{GIFT} reason=bet note=darts").message.endswith("$20 (bet; darts).")


def test_a_named_keeper_is_traded_counted_remembered_and_keeps_its_name_while_it_is_held():
    table = Table.create(None, GAMES[OU], ["Ann", "Bo"])
    play(table, 'name-keeper name="Tax Dodge"\nmove from=bank to=Ann items=tax-dodge:1,keeper:1')
    assert "1 “Tax Dodge” card" in play(table, "trade a=Ann b=Bo a-gives=tax-dodge:1 b-gives=cash:5").message
    assert (shown(table, "Ann")["keepers"], shown(table, "Bo")["keepers"]) == (1, 1)
    assert parse_box(box_text(remembered_boxes.remembered_box(OU)).encode()).keepers == {
        "tax-dodge": "Tax Dodge"
    }
    assert lines.do(table, "void entry=2").result == "warned"
    for line in ("forget-card card=keeper.tax-dodge", 'name-keeper name="tax dodge"'):
        assert lines.do(table, line).result == "refused"
    play(table, "correct entry=2 name=Loophole")
    assert table.position.box.keepers == {"tax-dodge": "Loophole"}
    play(table, "leave player=Bo\nforget-card card=keeper.tax-dodge override=yes")
    assert remembered_boxes.remembered_box(OU).keepers == {} and table.faults() == []
    assert all(formats.render(table, name) for name in formats.FORMATS)


def test_no_correction_gives_two_keeper_cards_one_name():
    table = new_table(OU)
    play(table, "name-keeper name=Dodge\nname-keeper name=Perk")
    assert "Entry 3 falls away" in lines.do(table, "correct entry=2 name=perk").message
    play(table, "correct entry=3 name=Pass")
    assert "Two companies cannot both" in lines.do(table, "figure name=dough.name value=acme").message
    assert sorted(table.position.box.keepers.values()) == ["Dodge", "Pass"]
