"""Two Bankers on one game, corrections' replies, and the audit's own checks."""

import json
import shutil

import pytest

from banker.actions.ending import standings
from banker.games.catalogue import GAMES
from banker.reports.snapshot import snapshot
from banker.reports.statement import standing
from banker.saves.practice import practice_game
from banker.table import Stale, Table
from ledger.records import Entry, Fact, Transfer
from screens.hosts.cli import lines
from tests.support.games import DATA, GM, OU, cash, new_table, play


def test_a_proposal_posts_once_however_often_it_is_sent():
    table = new_table(GM)
    proposal = table.propose("salary", {"player": "player-1"})
    assert table.post(proposal) == table.post(proposal)
    assert cash(table) == [1673, 1470, 1470]


def test_a_stale_proposal_posts_only_if_it_comes_out_the_same(tmp_path):
    with new_table(OU, path=tmp_path / "g.db") as first, Table.open(tmp_path / "g.db") as second:
        bonus = first.propose("bonus", {"player": "player-2"})
        shares = first.propose("buy-shares", {"player": "player-1", "company": "acme", "count": 10})
        play(second, "tick by=+4")
        first.post(bonus)
        with pytest.raises(Stale):
            first.post(shares)
        assert first.propose(shares.verb, shares.answers).sentence.endswith("at $35 for $350")
        with pytest.raises(Stale):
            second.post(second.propose("undo"))  # it showed the tick, and would take the Bonus
        assert cash(second) == [5000, 6000, 5000]


def test_a_correction_lists_what_changed_with_it_and_nothing_else():
    table = new_table(OU)
    play(
        table,
        """
        buy-shares player=Ann company=acme count=10
        dividend player=Ann company=acme rate=9
        bonus player=Ann
        tax player=Bo
        broker-fee player=Ann
        tax player=Ann
        """,
    )
    reply = play(table, "take-kitty player=Cy\ncorrect entry=2 count=20")
    assert (reply.changed, reply.dependents) == ((3, 6, 7, 8), ())
    assert lines.do(table, "correct entry=6").message == "Entry 6 would come out the same."


def test_the_winner_is_named_once():
    assert play(new_table(GM, "Ann", "Bo"), "leave player=Bo").message == "Bo left the game, and Ann won."
    assert play(new_table(GM), "salary player=Bo\nend").message == "The game was ended: Bo won with $1,673."


def test_equals_share_a_place():
    table = new_table(GM)
    play(table, "salary player=Bo\nsalary player=Cy\nend")
    assert [row[:2] for row in standings(table.position)] == [
        (1, "player-2"),
        (1, "player-3"),
        (3, "player-1"),
    ]


def test_a_void_warns_of_the_entry_that_would_fall_away():
    table = new_table(GM)
    play(table, "buy player=Ann deed=fire-island\nmortgage deed=fire-island\nsalary player=Bo")
    assert "Entry 3 falls away: Ann mortgaged Fire Island" in lines.do(table, "void entry=2").message


@pytest.mark.parametrize(
    ("transfer", "fault"),
    [
        (Transfer("player-1", "bank", "cash", 1471), "Ann is 1 below zero in cash"),
        (Transfer("player-1", "player-2", "keeper", 1), "Ann is 1 below zero in Get Out of Straight City"),
        (Transfer("box", "player-1", "deed:the-saint", 1), "The Saint does not have exactly one holder"),
        (Transfer("bank", "player-1", "debt:player-1", 1), "Ann has repaid more"),
        (Transfer("box", "bank", "bar", 1), "hold 31 of the box's 30 bars"),
        (Transfer("player-1", "bank", "mortgage:the-saint", 9), "The Saint has no owner, yet is mortgaged"),
    ],
)
def test_the_audit_finds_what_no_rule_would_post(transfer, fault):
    ledger = new_table(GM).ledger
    with ledger.writing():
        ledger.append(Entry(2, "2026-01-01T00:00:00+00:00", "forged", "pay", "", (transfer,)))
    assert fault in " ".join(Table(ledger).faults())


@pytest.mark.parametrize("saved", sorted((DATA / "saved").glob("*.db")), ids=lambda path: path.stem)
def test_a_game_saved_by_a_release_opens_whole_and_plays_on(saved, tmp_path):
    def within(old, new):  # a later release may add keys
        return (
            all(within(value, new[key]) for key, value in old.items())
            if isinstance(old, dict)
            else old == new
        )

    with Table.open(shutil.copy(saved, tmp_path / "g.db")) as table:
        assert within(json.loads(saved.with_suffix(".json").read_text()), snapshot(table.position))
        assert table.faults() == []
        while table.head.undo_next:
            play(table, "undo")
        assert set(cash(table)) == {table.position.settings["starting-cash"]}


@pytest.mark.parametrize("game", GAMES)
def test_a_practice_game_is_lively_sound_and_kept_apart(game, tmp_path):
    with Table.open(practice_game(GAMES[game])) as table:
        assert table.faults() == [] and len({entry.action for entry in table.entries()}) > 7
        play(table, f"figure name={next(iter(table.position.box.deeds))}.price value=1")
    assert [path.name for path in (tmp_path / "home").iterdir()] == ["practice"]


def test_a_corrected_entry_uses_todays_names():
    table = new_table(GM)
    play(
        table,
        "buy player=Ann deed=the-saint\nrename player=Bo name=Bob\nfigure name=the-saint.name value=Loft",
    )
    assert play(table, "correct entry=2 player=Bob").message == "Corrected entry 2: Bob bought Loft for $203."


def test_the_audit_finds_a_correction_that_the_history_does_not_bear_out():
    table = new_table(GM)
    play(table, "salary player=Ann")
    half_done = (
        (Transfer("player-1", "bank", "cash", 200, "reversal"),),
        (Fact("winner", "player-2", None, "reversal"),),
    )
    with table.ledger.writing():
        void = Entry(3, table.head.time, "forged", "void", "", *half_done, {"edition": 2}, target=2)
        table.ledger.append(void)
    found = " ".join(Table(table.ledger).faults())
    assert "do not add up to what Ann holds of cash" in found and "present value of winner" in found


def test_someone_who_is_out_is_only_out():
    table = new_table(GM)
    play(table, "straight-city player=Ann\nmiss player=Ann\nleave player=Ann")
    assert standing(table.position, "player-1") == ["Out"]
