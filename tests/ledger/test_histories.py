"""How two histories relate."""

from dataclasses import replace

import pytest

from ledger.histories import relation
from ledger.records import Entry
from ledger.store import Ledger


def history(requests, altered=0):
    """One entry for each letter."""
    entries = [Entry(at, "2026-01-01T20:00:00+00:00", one, "pay", "") for at, one in enumerate(requests, 1)]
    return Ledger.in_memory(*(replace(e, description="?") if e.number == altered else e for e in entries))


@pytest.mark.parametrize(
    ("first", "second", "numbers", "in_line", "covers"),
    [
        ("abcde", "abcde", (5, 0, 0, 0), True, True),
        ("abcde", "ab", (2, 3, 0, 0), True, True),
        ("a", "abcde", (1, 0, 4, 0), True, False),
        ("abcde", "abxy", (2, 3, 2, 0), False, False),
        ("abc", "xyz", (0, 3, 3, 0), False, False),
    ],
)
def test_it_says_how_far_they_agree_and_which_goes_further(first, second, numbers, in_line, covers):
    found = relation(history(first), history(second))
    assert (found, found.in_line, found.covers) == (numbers, in_line, covers)


@pytest.mark.parametrize("altered", [1, 3, 5])
def test_an_altered_entry_is_named_and_the_two_are_not_in_line(altered):
    found = relation(history("abcdef"), history("abcde", altered))
    assert found == (5, 1, 0, altered) and not found.in_line
