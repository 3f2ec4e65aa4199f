"""Games that a7716e9 corrected by patching later entries can be corrected further."""

import random
import shutil
from collections import Counter
from contextlib import suppress

import pytest

from banker.errors import NotPosted
from banker.reports.snapshot import snapshot
from banker.table import Table
from exports import formats
from tests.support.chance import attempt
from tests.support.games import DATA, GM, OU


@pytest.fixture(params=[GM, OU])
def table(request, tmp_path):
    with Table.open(shutil.copy(DATA / "saved" / f"patched-{request.param}.db", tmp_path / "g.db")) as table:
        yield table


def test_each_of_its_entries_can_be_voided_and_the_void_undone(table):
    before, numbers = (
        snapshot(table.position),
        [s.origin for s in table.steps() if s.verb in table.game.actions],
    )
    for number in numbers:
        table.act("void", {"entry": number}, override=True)
        assert table.faults() == [], number
        table.act("undo")
        assert snapshot(table.position) == before
    assert len(numbers) > 5


def test_a_correction_that_reaches_nothing_rewrites_none_of_its_past(table):
    before = snapshot(table.position)
    payments = [step for step in table.steps() if step.verb == "pay"]
    for step in payments:
        table.act("correct", {"entry": step.origin, "changes": {"note": "checked"}}, override=True)
        assert snapshot(table.position) == before, step
    assert payments


def test_it_plays_on_with_sound_books(table):
    chance, posted = random.Random(1), Counter()
    for _ in range(120):
        posted[(entry := attempt(chance, table)) and entry.action] += 1
        with suppress(NotPosted):
            table.act("correct", {"entry": chance.randint(2, 40), "changes": {"amount": 70}}, override=True)
    assert posted["void"] and table.faults() == []
    assert all(formats.render(table, name) for name in formats.FORMATS)


def test_undo_and_redo_take_each_of_its_batches_whole(table):
    before, sizes = snapshot(table.position), []
    while table.head.undo_next:
        last = table.head.number
        sizes.append(table.act("undo").number - last)
    assert max(sizes) > 1 and table.faults() == []
    for _ in sizes:
        table.act("redo", override=True)
    assert snapshot(table.position) == before and table.faults() == []
