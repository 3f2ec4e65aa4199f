"""A slip that is mended later leaves the position that the table should have had."""

import os
import random
import re
from collections import Counter

import pytest

from banker.errors import NotPosted, Refused
from banker.reports.snapshot import snapshot
from banker.table import Table
from tests.support.chance import action_move, answer, attempt, seeds
from tests.support.games import GM, OU, box_of, cash, new_table, play, shown
from tests.support.twins import SLIPS, Twins


@pytest.mark.parametrize("first", range(len(SLIPS)), ids=SLIPS)
def test_a_mended_slip_leaves_the_game_as_if_it_had_never_been_made(first):
    """BANKER_SLIPS sets how many games are played in all."""
    counts, slipped_on, since = Counter(), set(), set()
    for seed in range(first, int(os.environ.get("BANKER_SLIPS", 48)), len(SLIPS)):
        twins = Twins(seed)
        twins.play()
        counts.update(games=1, slips=len(twins.slips), waited=twins.mend())
        right, mended = twins.positions()
        assert mended == right and twins.wrong.faults() == [], seed
        slipped_on, since = slipped_on | twins.slipped_on, since | twins.since
    print(SLIPS[first], dict(counts), f"on {len(slipped_on)} answers of {len(dict(slipped_on))} verbs")
    assert counts["slips"] >= counts["games"] and {"leave", "bankrupt", "pill", "settle"} <= since


def _a_change(chance, table, step):
    question = chance.choice(table.game.actions[step.verb].questions)
    one = answer(chance, table.position, question, "bank")
    return question.key, [one] if question.repeats else one


@pytest.mark.parametrize("game", [GM, OU])
@pytest.mark.parametrize("seed", seeds(range(3)))
def test_correcting_an_entry_and_correcting_it_back_restores_the_position(game, seed):
    chance, table, restored = random.Random(seed), new_table(game), 0
    for _ in range(150):
        attempt(chance, table, action_move)
    before = snapshot(table.position)
    for step in table.steps()[1:]:
        if not table.game.actions[step.verb].questions:
            continue
        key, other = _a_change(chance, table, step)
        try:
            proposal = table.propose(
                "correct", {"entry": step.origin, "changes": {key: other}}, override=True
            )
        except NotPosted:
            continue
        if all(proposal.draft.changed.values()):  # nothing fell away
            table.post(proposal)
            back = {"entry": step.origin, "changes": {key: step.answers.get(key)}}
            table.act("correct", back, override=True)
            assert snapshot(table.position) == before, step
            restored += 1
    assert restored > 10 and table.faults() == []


@pytest.mark.parametrize("game", [GM, f"{GM}-bare", OU])
@pytest.mark.long
def test_a_random_correction_of_any_verb_posts_or_is_refused_in_one_sentence(game):
    """BANKER_GAMES sets how many games of each box are played."""
    tried = set()
    for seed in range(int(os.environ.get("BANKER_GAMES", 3))):
        chance, table = random.Random(seed), new_table(game.removesuffix("-bare"), box=box_of(game))
        for _ in range(220):
            attempt(chance, table)
            entry = table.ledger.entry(chance.randint(1, table.head.number))
            if not (action := table.game.actions.get(table.history().step(entry.number).verb)):
                continue
            changes = {}
            for question in chance.sample(action.questions, chance.randint(0, min(2, len(action.questions)))):
                one = answer(chance, table.position, question) if chance.random() < 0.8 else None
                changes[question.key] = [one] if question.repeats and one else one
            tried.add(action.verb)
            try:
                verb = chance.choice(["correct", "correct", "void"])
                proposal = table.propose(verb, {"entry": entry.number, "changes": changes}, override=True)
            except NotPosted as refusal:
                assert re.fullmatch(r"[^\n]{8,}[.?]", str(refusal)), (seed, entry)
            else:
                if chance.random() < 0.3:
                    table.post(proposal)
        assert table.faults() == [], seed
    assert len(tried) > len(table.game.actions) / 2


def test_a_copied_card_whose_deed_was_voided_is_refused_in_a_sentence():
    table = new_table(GM)
    play(
        table,
        """
        copy-card figure=name value=Soho figure=price value=1200
        copy-card figure=name value=Soho figure=mortgage value=600
        void entry=2 override=yes
        """,
    )
    with pytest.raises(Refused, match="Soho was not in the box at that time"):
        table.propose("correct", {"entry": 3, "changes": {"value": ["Soho", 500]}})


def mend_figure(table, line):
    users = play(table, line).dependents
    table.act("correct", {"entry": users[0], "also": list(users[1:])})
    return users


def test_a_figure_leads_to_every_entry_that_used_it_and_one_undo_takes_them_all_back(tmp_path):
    table = new_table(GM, path=tmp_path / "g.db")
    play(table, "move from=bank to=Cy items=the-saint\nfigure name=the-saint.rent-1 value=230")
    play(table, "rent player=Ann deed=the-saint\nsalary player=Bo\n" * 3 + "tax player=Cy method=percent")
    wrong, worth = cash(table), shown(table, "Cy")["worth"]["tax"] - cash(table)[2]
    assert mend_figure(table, "figure name=the-saint.rent-1 value=23") == (4, 6, 8)
    mended = [1470 - 69, 1470 + 609, 1470 + 69 - round((1470 + 69 + worth) / 10)]
    assert cash(table) == mended and [table.history().fate(n) for n in (4, 5, 10)] == [
        "corrected",
        "",
        "corrected",
    ]
    with Table.open(tmp_path / "g.db") as reopened:
        for line, expected in [("undo", wrong), ("redo", mended), ("undo", wrong)]:
            play(reopened, line)
            assert cash(reopened) == expected and reopened.faults() == []
        play(reopened, "undo")
        assert reopened.position.box.deeds["the-saint"].figures["rent-1"] == 230


def test_a_mistyped_mortgage_is_mended_through_a_trade_and_its_lifting():
    table = new_table(GM)
    play(
        table,
        """
        move from=bank to=Ann items=fire-island
        figure name=fire-island.mortgage value=900
        mortgage deed=fire-island
        trade a=Ann b=Bo a-gives=fire-island b-gives=cash:10
        lift deed=fire-island
        """,
    )
    assert mend_figure(table, "figure name=fire-island.mortgage value=90") == (4,)
    assert cash(table) == [1470 + 90 + 10, 1470 - 10 - 99, 1470] and table.faults() == []


def test_a_card_copied_from_a_mended_one_is_mended_with_its_rents():
    table = new_table(GM, box=box_of(f"{GM}-bare"))
    play(
        table,
        """
        add-deed kind=disco name=Backstreet
        move from=bank to=Cy items=backstreet
        figure name=the-saint.rent-1 value=230
        copy-deed deed=backstreet from=the-saint
        rent player=Ann deed=backstreet
        """,
    )
    assert mend_figure(table, "figure name=the-saint.rent-1 value=23") == (5,)
    assert cash(table) == [1447, 1470, 1493]
    assert table.position.box.deeds["backstreet"].figures["rent-1"] == 23


def test_a_figure_taken_from_another_is_mended_with_it():
    table = new_table(GM, box=box_of(f"{GM}-bare"))
    play(
        table,
        """
        add-deed kind=disco name=Backstreet
        move from=bank to=Cy items=backstreet
        figure name=the-saint.price value=2000
        figure name=backstreet.price value=the-saint.price
        figure name=backstreet.mortgage value=half
        mortgage deed=backstreet
        """,
    )
    assert mend_figure(table, "figure name=the-saint.price value=200") == (5,)
    assert table.position.box.deeds["backstreet"].figures == {"price": 200, "mortgage": 100}
    assert cash(table) == [1470, 1470, 1570] and table.faults() == []


def test_what_could_not_have_happened_falls_away_with_the_slip():
    table = new_table(OU)
    play(
        table,
        """
        pay from=bank to=Ann amount=100000
        claim player=Ann
        win player=Ann
        """,
    )
    proposal = table.propose("correct", {"entry": 2, "changes": {"amount": 1000}}, override=True)
    table.post(proposal)
    assert proposal.draft.changed == {3: "", 4: ""}
    assert (snapshot(table.position)["ended"], cash(table)[0]) == (False, 6000)


def test_what_the_bank_lends_is_net_of_what_the_replay_gives_back():
    table = new_table(GM)
    play(
        table,
        """
        pay from=bank to=Ann amount=10000
        tax player=Ann method=percent
        pay from=Ann to=bank amount=9500
        """,
    )
    table.act("correct", {"entry": 2, "changes": {"amount": 9000}})
    assert (shown(table, "Ann")["cash"], shown(table, "Ann")["owes"]) == (0, 9500 + 1047 - 10470)
    play(table, "correct entry=5 amount=9500")
    assert (shown(table, "Ann")["cash"], shown(table, "Ann")["owes"]) == (10970 - 1097 - 9500, 0)


def test_a_settled_debt_can_be_mended_again_and_its_neighbour_stays_paid():
    table = new_table(GM)
    play(
        table,
        """
        pay from=Bo to=Ann amount=2000 reason=rent
        pay from=Bo to=Ann amount=1500 reason=rent
        pay from=bank to=Bo amount=3000
        settle player=Bo
        correct entry=2 amount=1800
        """,
    )
    assert cash(table) == [1470 + 3300, 4470 - 3300, 1470]
    play(table, "correct entry=6 amount=9000")
    assert cash(table) == [1470 + 10500, 0, 1470] and shown(table, "Bo")["owes"] == 10500 - 4470
    play(table, "correct entry=7 amount=18 to=Cy\nvoid entry=3")
    assert cash(table) == [1470, 4470 - 18, 1488] and table.faults() == []


def test_the_manuals_example():
    table = new_table(GM, box=box_of(f"{GM}-bare"))
    play(
        table,
        """
        figure name=the-saint.price value=200
        figure name=the-saint.rent-1 value=230
        buy player=Ann deed=the-saint
        rent player=Bo deed=the-saint
        rent player=Cy deed=the-saint
        tax player=Ann method=percent
        """,
    )
    assert cash(table) == [1537, 1240, 1240]
    assert len(mend_figure(table, "figure name=the-saint.rent-1 value=23")) == 2
    assert cash(table) == [1164, 1447, 1447]


@pytest.mark.parametrize(("line", "rent"), [("correct entry=5 value=23", 23), ("void entry=5", 230)])
def test_a_figure_that_was_mended_wrongly_is_corrected_with_its_users(line, rent):
    table = new_table(GM)
    play(table, "move from=bank to=Cy items=the-saint\nfigure name=the-saint.rent-1 value=230")
    play(table, "rent player=Ann deed=the-saint")
    mend_figure(table, "figure name=the-saint.rent-1 value=32")
    assert play(table, f"rent player=Bo deed=the-saint\n{line}").changed == (4, 7)
    assert cash(table) == [1470 - rent, 1470 - rent, 1470 + 2 * rent] and table.faults() == []


def test_an_entry_that_a_mended_figure_left_the_same_keeps_that_figure():
    table = new_table(GM)
    play(table, "figure name=fire-island.price value=41\npay from=bank to=Ann amount=30")
    play(table, "buy player=Ann deed=fire-island\ntax player=Ann method=percent")
    assert mend_figure(table, "figure name=fire-island.price value=410") == (4, 5)
    play(table, "correct entry=3 amount=530")
    assert cash(table)[0] == 2000 - 410 - 200


def test_a_bankruptcy_corrected_to_have_no_player_asks_for_one():
    play(table := new_table(GM), "bankrupt player=Cy override=yes")
    with pytest.raises(NotPosted, match="needs player"):
        table.propose("correct", {"entry": 2, "changes": {"player": None}}, override=True)
