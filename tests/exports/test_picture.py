"""The evening's picture, as a file."""

from itertools import pairwise
from xml.etree import ElementTree

import pytest

from exports import formats
from exports.books import Books
from exports.picture import BADGE_SPACING, CHART_HEIGHT, spread
from tests.support.finished_game import finished
from tests.support.games import AWKWARD_NAMES, GM, OU


@pytest.mark.parametrize("game", [GM, OU])
def test_it_has_the_winner_each_players_worth_and_line_and_the_honours_as_text(game):
    table = finished(game, AWKWARD_NAMES)
    root, position = ElementTree.fromstring(formats.render(table, "svg")), table.position
    assert {node.tag.partition("}")[2] for node in root.iter()} == {
        "svg",
        "title",
        "rect",
        "g",
        "path",
        "text",
    }
    words = " ".join(" ".join(root.itertext()).split())
    wanted = [f"{position.name('player-2')} won", *(honour.words for honour in Books(table).evening.honours)]
    wanted += [f"{table.game.score_of(position, player).total:,}" for player in position.players]
    assert [text for text in wanted if " ".join(text.split()) not in words] == []
    assert len(root.findall("{*}g[@id='lines']/{*}path")) == len(position.players)


@pytest.mark.parametrize("heights", [[0] * 8, [CHART_HEIGHT] * 8, [5, 130, 131, 255]])
def test_the_badges_of_lines_that_end_together_stand_apart_and_within_the_chart(heights):
    placed = list(spread(dict(enumerate(heights)), CHART_HEIGHT, BADGE_SPACING).values())
    assert placed[0] >= 0 and placed[-1] <= CHART_HEIGHT
    assert all(lower - upper >= BADGE_SPACING for upper, lower in pairwise(placed))
