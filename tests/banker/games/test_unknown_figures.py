"""Unknown is never "no": a bare box, asked and answered truthfully, plays as the full one does."""

import random
import re
from collections import Counter

import pytest

from banker.actions.ending import standings
from banker.errors import Needs, NotPosted, Warned
from banker.storage.boxes import invented_box
from screens.hosts.cli import lines
from tests.support import chance as chances
from tests.support.chance import seeds
from tests.support.games import GM, OU, box_of, new_table, play

ABOUT_THE_BOX = {
    "figure",
    "add-deed",
    "remove-deed",
    "ladder",
    "confirm-ladders",
    "copy-card",
    "copy-deed",
    "forget-card",
    "colour",
    "sort-deeds",
}


def bare(box):
    return type(box)(
        {path: v for path, v in box.flat.items() if path.split(".")[-1] in ("game", "name", "kind")}
    )


def truth(box, figure):
    subject, key = figure.split(".")
    section = "groups" if key == "size" else "companies" if subject in box.tables["companies"] else "deeds"
    return box.flat["rows" if key == "rows" else f"{section}.{subject}.{key}"]


def outcome(table, full_box, verb, answers, override):
    """As the app does it: every question is answered, even one that only a warning needs."""
    while True:
        try:
            proposal = table.propose(verb, answers, override=override)
            if not (needs := proposal.draft.unchecked):
                table.post(proposal)
                # The two games number their entries differently.
                cautions = [re.sub(r"entry \d+", "", one.sentence) for one in proposal.draft.cautions]
                return "posted", len(proposal.draft.warnings), cautions
        except Needs as asked:
            needs = asked
        except Warned as warned:
            if not (needs := warned.unchecked):
                return "not posted", None, None
        except NotPosted:
            return "not posted", None, None
        table.act("figure", {"name": needs.figure, "value": truth(full_box, needs.figure)}, override=True)


def a_move(chance, table):
    """Left to chance, few would complete a group or build on one."""
    position = table.position
    owned = [deed.id for player in position.in_game for deed in position.deeds_of(player)]
    if position.box.groups and chance.random() < 0.06:
        group = chance.choice(list(position.box.groups.values()))
        items = {f"deed:{deed.id}": 1 for deed in group.deeds if position.owner(deed.id) == "bank"}
        return "move", {"from": "bank", "to": chance.choice(position.in_game), "items": items}
    if owned and chance.random() < 0.3:
        about = {"build": {}, "mortgage": {}, "place": {"level": chance.randint(1, 3)}}
        about[table.game.toll] = {"player": chance.choice(position.in_game)}
        verb = chance.choice(list(about))
        return verb, {"deed": chance.choice(owned), **about[verb]}
    return chances.move(chance, table)


@pytest.mark.parametrize("game", [GM, OU])
@pytest.mark.parametrize("seed", seeds(range(25), 8))
def test_a_bare_box_plays_as_the_full_one(game, seed):
    chance, box = random.Random(seed), invented_box(game)
    full, partial = new_table(game, box=box), new_table(game, box=bare(box))
    twin, posted = {}, Counter()  # the partial game's number for each entry of the full one
    for _ in range(200):
        verb, answers = a_move(chance, full)
        if verb in ABOUT_THE_BOX or (verb == "redo" and not partial.head.redo_next):
            continue
        while verb == "undo" and partial.ledger.entry(partial.head.undo_next or 1).action == "figure":
            partial.act("undo")
        if verb == "redo" and partial.ledger.entry(partial.head.redo_next).target not in twin.values():
            continue
        same = {**answers, "entry": twin.get(answers["entry"], 1)} if "entry" in answers else answers
        override = chance.random() < 0.4
        expected = outcome(full, box, verb, answers, override)
        assert outcome(partial, box, verb, same, override) == expected, (verb, answers)
        assert partial.position.state.balances == full.position.state.balances, (verb, answers)
        if expected[0] == "posted":
            twin[full.head.number] = partial.head.number
            posted[verb] += 1
    assert len(posted) > 10 and partial.position.box.flat != bare(box).flat


def test_a_later_entry_that_now_needs_a_figure_asks_for_it():
    table = new_table(GM, box=box_of(f"{GM}-bare"))
    play(table, "move from=bank to=Bo items=the-saint\ntax player=Ann method=percent")
    assert lines.do(table, "correct entry=2 to=Ann").figure == "the-saint.price"
    assert play(table, "figure name=the-saint.price value=200\ncorrect entry=2 to=Ann").changed == (3,)
    assert table.position.cash("player-1") == 1470 - 167


def test_nobody_is_ranked_while_a_rival_total_is_unknown():
    table = new_table(GM, "Ann", "Bo", "Cy", "Di")
    play(table, "move from=bank to=Ann items=main-street\nsalary player=Cy\nleave player=Bo")
    assert [row[:2] for row in standings(table.position)] == [
        (None, "player-1"),
        (None, "player-3"),
        (None, "player-4"),
        (4, "player-2"),
    ]
    play(table, "figure name=main-street.price value=300")
    assert [row[0] for row in standings(table.position)] == [1, 2, 3, 4]
