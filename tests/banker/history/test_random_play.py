"""Seeded random play over every action, with undo, redo, void and correct mixed in."""

import os
import random
import re
from collections import Counter

import pytest

from banker.history.record import History
from banker.reports import story
from banker.reports.snapshot import snapshot
from banker.table import Table
from ledger import store
from ledger.records import State
from tests.support.chance import attempt, awkward_move, move, seeds
from tests.support.games import GM, OU, new_table


def check_the_books(table):
    """What must hold, worked out from the position's JSON and not by the audit's own code."""
    shown = snapshot(table.position)
    assert all(min(p["cash"], p["owes"], p["keepers"]) >= 0 for p in shown["players"].values())
    assert shown["kitty"] >= 0
    levels = [deed["level"] for deed in shown["deeds"].values()]
    if table.game.id == GM:
        assert shown["bank"]["bars"] + sum(level for level in levels if level < 5) == 30
        assert shown["bank"]["bathhouses"] + levels.count(5) == 12
    else:
        assert 0 <= shown["row"] <= 38
        assert all(
            min(p["trophies"], p["hocked"], *p["shares"].values()) >= 0 for p in shown["players"].values()
        )
    for deed in shown["deeds"].values():
        assert deed["owner"] == "bank" or shown["players"][deed["owner"]]["status"] != "out"


def known(state):
    return state.balances, {name: value for name, value in state.facts.items() if value is not None}


@pytest.mark.parametrize("game", [GM, OU])
@pytest.mark.parametrize("seed", seeds(range(3)))
def test_the_invariants_hold_after_every_action(game, seed, tmp_path, monkeypatch):
    monkeypatch.setattr(store, "CHECKPOINT_EVERY", 25)
    chance, posted = random.Random(seed), Counter()
    with new_table(game, "Ann", "Bo", "Cy", "Flo", path=tmp_path / "g.db") as table:
        undos, redos = [], []  # a separate model of the two stacks
        for _ in range(350):
            before, last = known(table.position.state), table.head.number
            entry = attempt(chance, table)
            after = known(table.position.state)
            if not entry:
                assert (after, table.ledger.last_number()) == (before, last)
                continue
            posted[entry.action] += 1
            # Only a worth (after "with" or "at") and a net change (in brackets) can be negative.
            assert not re.search(r"(?<!\()(?<!with )(?<!tied at )−\$| -\d", entry.description)
            if entry.action in ("undo", "redo"):
                source, other = (undos, redos) if entry.action == "undo" else (redos, undos)
                assert after == source.pop()
                other.append(before)
            else:
                undos.append(before)
                redos.clear()
            check_the_books(table)
            with Table.open(tmp_path / "g.db") as reopened:
                assert reopened.position.state == table.position.state
                assert reopened.faults() == []
        while undos:
            table.act("undo")
            assert known(table.position.state) == undos.pop()
        assert table.head.undo_next is None
    assert len(posted) > 18 and posted["undo"] and posted["void"] and posted["correct"]


def check_the_history(table, entries):
    history, state, position = History.of(entries).steps(entries), State(), table.position
    for step in history:
        state.apply(step.transfers, step.facts)
    assert known(state) == known(position.state)
    actions = [step for step in history if step.verb in table.game.actions]
    if actions and actions[-1].verb == "end" and (named := actions[-1].answers.get("winner")):
        assert position.winner == named  # which needs no worth to be known
    elif actions and actions[-1].verb == "end":
        worths = {p: table.game.score_of(position, p).total for p in position.in_game}
        richest = [player for player, worth in worths.items() if worth == max(worths.values())]
        assert position.winner == (richest[0] if len(richest) == 1 else None)
    return history


@pytest.mark.parametrize("game", [GM, OU])
@pytest.mark.parametrize("choose", seeds([move, awkward_move]))
def test_the_history_always_equals_the_position(game, choose):
    """BANKER_GAMES sets how many games of each of these four sorts are played."""
    posted = Counter()
    for seed in range(int(os.environ.get("BANKER_GAMES", 12))):
        chance, table = random.Random(seed), new_table(game)
        entries = table.entries()
        for _ in range(160):
            if entry := attempt(chance, table, choose):
                entries.append(entry)
                posted[entry.action] += 1
                check_the_history(table, entries)
                check_the_books(table)
        assert table.faults() == [], seed
        position, told = table.position, story.tell(table.position, check_the_history(table, entries))
        for player in position.players:  # so no statistic can count an undone or corrected entry twice
            cash_in = told.received[player].total() - told.received_in_kind[player]
            cash_out = told.paid[player].total() - told.paid_in_kind[player]
            assert cash_in - cash_out == position.cash(player)
    print(f"{posted.total()} entries, {posted['correct']} corrections, {posted['void']} voids")
    assert posted["correct"] and posted["void"] and posted["end"]
