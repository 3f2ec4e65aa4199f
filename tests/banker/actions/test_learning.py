"""What a box learns in play: colours, cards and copied figures, and where its deeds lie."""

import pytest

from banker.box.box_files import box_text
from banker.box.drawn_cards import Card
from banker.box.suggestions import suggestions, twin_of
from banker.errors import Refused
from banker.games.catalogue import GAMES
from banker.games.gay_monopoly.street_colours import readings
from banker.storage import remembered_boxes
from banker.storage.boxes import parse_box, shipped_box
from banker.table import Table
from screens.hosts.cli import lines
from tests.support.games import GM, OU, new_table, play


def first_evening(script="", game=GM):
    table = Table.create(None, GAMES[game], ["Ann", "Bo"])
    for line in script.strip().splitlines():
        play(table, line)
    return table


def order(table):
    return [deed.id for deed in table.position.deeds]


def test_a_deed_keeps_its_place_until_the_board_is_sorted_and_a_new_game_starts_sorted():
    table = first_evening()
    before = order(table)
    play(table, "colour deed=tremont-street colour=red\nadd-deed name=Elm")
    play(table, "colour deed=elm colour=red with=tremont-street\nfigure name=elm.price value=60")
    assert order(table) == [*before, "elm"]
    play(table, "remove-deed deed=backstreet")
    assert table.position.spots[18].id == "elm"
    play(table, "add-deed name=Oak")
    assert order(table).index("oak") == before.index("backstreet")
    play(table, "sort-deeds")
    assert order(table)[:2] == ["tremont-street", "elm"] and order(first_evening()) == order(table)
    assert lines.do(table, "sort-deeds").result == "refused"


def test_a_colour_is_ambiguous_only_for_a_full_group_or_a_mended_mistake():
    table = first_evening("colour deed=castro-street colour=red\nfigure name=red.size value=2")

    def meant(deed, colour):
        box = table.position.box
        return list(readings(box, box.deeds[deed], colour))

    assert meant("fire-island", "red") == ["fire-island"]
    assert meant("provincetown", "red") == ["castro-street"] and meant("provincetown", "sky") == [None]
    play(table, "colour deed=provincetown colour=red with=castro-street")
    assert meant("russian-river", "red") == ["castro-street", None]
    assert meant("provincetown", "sky") == [None, "provincetown"]
    play(table, "colour deed=russian-river colour=red")
    assert [g.colour for g in table.position.box.groups.values()] == [None, None, "red", "red"]


def test_a_size_given_with_the_wrong_colour_is_not_inherited():
    table = first_evening(
        """
        colour deed=castro-street colour=red
        figure name=red.size value=2
        colour deed=castro-street colour=blue
        colour deed=provincetown colour=red
        """
    )
    assert table.position.box.groups["red"].size is None


def test_suggestions_name_their_source_and_stop_when_the_cards_differ():
    table = first_evening(
        """
        figure name=fire-island.price value=411
        figure name=fire-island.bar value=200
        figure name=fire-island.rent-0 value=51
        """
    )

    def suggested(key):
        box = table.position.box
        return [one[:2] for one in suggestions(box, box.deeds["christopher-street"], key)]

    assert suggested("rent-0") == [(51, "as on Fire Island")] and suggested("mortgage") == []
    play(table, "figure name=christopher-street.price value=361")
    assert suggested("rent-0") == [] and suggested("bar") == [(200, "as on Fire Island")]
    assert suggested("mortgage") == [(181, "half the price")]
    assert twin_of(table.position.box, table.position.box.deeds["christopher-street"]) is None
    play(table, "copy-deed deed=christopher-street from=fire-island")
    assert table.position.box.deeds["christopher-street"].figures == {"price": 361, "bar": 200, "rent-0": 51}


@pytest.mark.parametrize("game", [GM, OU])
def test_a_card_is_remembered_with_the_box_and_a_mistyped_one_is_not(game):
    table = first_evening(
        """
        pay from=bank to=Ann amount=43 reason=card
        pay from=Bo to=everyone amount=500 reason=card
        pay from=Bo to=bank amount=7
        pay from=Ann to=everyone amount=50 reason=card
        correct entry=3 amount=50
        pay from=Ann to=bank amount=9 reason=card
        undo
        """,
        game,
    )
    assert remembered_boxes.remembered_box(game).cards == [
        Card("from-bank", (43,)),
        Card("to-everyone", (50,)),
    ]
    play(table, "forget-card card=from-bank.43")
    assert remembered_boxes.remembered_box(game).cards == [Card("to-everyone", (50,))]


def test_cards_go_through_a_box_file():
    table = new_table(GM)
    play(table, "move from=bank to=Ann items=fire-island\nplace deed=fire-island level=5")
    play(
        table,
        "building-charge player=Ann per-bar=0 per-bathhouse=99\npay from=Ann to=bank amount=3 reason=card",
    )
    assert parse_box(box_text(table.position.box).encode()).cards == [
        Card("per-building", (0, 99)),
        Card("to-bank", (3,)),
    ]
    for bad in ("to-bnk = [1]", "to-bank = 1", "per-building = [1]", f"to-bank = {list(range(1, 102))}"):
        with pytest.raises(Refused, match=r"^cards: "):
            parse_box(f"{box_text(shipped_box(GM))}[cards]\n{bad}".encode())
