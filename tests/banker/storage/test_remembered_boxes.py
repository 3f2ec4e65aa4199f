"""The remembered box is an evening's typing: no game, undo or second writer may lose a figure of it."""

import subprocess

import pytest

from banker.games.catalogue import GAMES
from banker.storage import data_folder, remembered_boxes
from banker.storage.boxes import parse_box
from banker.table import Table
from screens.hosts.cli import lines
from tests.support.games import BANKER, GM, new_table, play


def game(path=None):
    return Table.create(path, GAMES[GM], ["Ann", "Bo"])


def names():
    return [deed.name for deed in remembered_boxes.remembered_box(GM).deeds.values()][18:]


def remembered(deed):
    return dict(remembered_boxes.remembered_box(GM).deeds[deed].figures)


def test_the_remembered_box_follows_through_undo_and_keeps_what_other_games_taught():
    old, new = (Table.create(None, GAMES[GM], ["Ann", "Bo"]) for _ in range(2))
    play(new, "figure name=fire-island.mortgage value=200")
    play(old, "figure name=fire-island.price value=400")
    assert remembered("fire-island") == {"mortgage": 200, "price": 400}
    play(old, "undo\nadd-deed kind=disco name=李")
    assert remembered("fire-island") == {"mortgage": 200}
    assert remembered_boxes.remembered_box(GM).deeds["deed"].name == "李"
    play(old, "undo")
    assert "deed" not in remembered_boxes.remembered_box(GM).deeds


def test_a_game_with_its_own_box_teaches_nothing():
    play(new_table(GM), "figure name=main-street.price value=65")
    assert not remembered_boxes.box_path(GM).exists()


def test_a_remembered_box_that_cannot_be_read_is_kept_and_loses_no_entry():
    table = Table.create(None, GAMES[GM], ["Ann", "Bo"])
    data_folder.write(remembered_boxes.box_path(GM), "half a [file")
    play(table, "figure name=fire-island.price value=400")
    assert "the next one will not" in table.trouble
    assert remembered_boxes.box_path(GM).read_text() == "half a [file"


@pytest.mark.parametrize("taking_back", ["undo", "void entry=2"])
@pytest.mark.parametrize(
    ("order", "left"), [("old new", 410), ("new old", 410), ("new same", 410), ("old", None)]
)
def test_taking_a_figure_back_leaves_what_another_game_taught(order, left, taking_back):
    old, new = game(), game()
    for revision in order.split():
        table, price = {"old": (old, 400), "same": (old, 410), "new": (new, 410)}[revision]
        play(table, f"figure name=fire-island.price value={price}")
    play(old, taking_back)
    assert remembered("fire-island").get("price") == left


def test_undoing_a_void_teaches_the_figure_again():
    play(game(), "figure name=fire-island.price value=400\nvoid entry=2\nundo")
    assert remembered("fire-island") == {"price": 400}


def test_an_undo_does_not_reach_into_a_box_imported_since():
    table = game()
    play(table, "figure name=fire-island.price value=400")
    remembered_boxes.replace_box(remembered_boxes.remembered_box(GM))
    play(table, "undo")
    assert remembered("fire-island") == {"price": 400}


def test_an_older_game_takes_a_prepared_deed_and_its_undo_leaves_it():
    old, bench = game(), Table.for_box_editing(GAMES[GM])
    play(bench, "add-deed name=Soho\nfigure name=soho.price value=90\ncolour deed=soho colour=red")
    assert "$90" in play(old, "add-deed name=SOHO\nbuy player=Ann deed=soho").message
    assert old.position.box.groups["red"].deeds[0].id == "soho"
    play(old, "undo\nundo")
    assert names() == ["Soho"] and remembered("soho") == {"price": 90}


@pytest.mark.parametrize("leaving", ["undo", "remove-deed deed=soho"])
def test_a_deed_that_another_game_has_filled_in_outlives_the_game_that_added_it(leaving):
    first = game()
    play(first, "add-deed name=Soho")
    play(game(), "figure name=soho.price value=90")
    play(first, leaving)
    assert remembered("soho") == {"price": 90}


def test_two_unnamed_deeds_stay_two_even_through_an_undo_and_a_redo():
    old, bench = game(), Table.for_box_editing(GAMES[GM])
    play(old, "add-deed kind=disco\nundo")
    play(bench, "add-deed kind=disco\nfigure name=disco-1.price value=200")
    play(old, "redo\nfigure name=disco-1.price value=100")
    assert (remembered("disco-1"), remembered("disco-2")) == ({"price": 200}, {"price": 100})


def test_a_deed_that_an_imported_box_has_under_another_id_is_still_taught():
    old = game()
    remembered_boxes.replace_box(
        parse_box(b'game = "gay-monopoly"\n[deeds.fi]\nname = "Fire Island"\nbar = 5')
    )
    play(old, "figure name=fire-island.price value=400")
    assert not old.trouble and remembered("fi") == {"bar": 5, "price": 400}


def test_two_programs_adding_deeds_at_once_lose_none(tmp_path):
    processes = []
    for name in "ab":
        game(path := tmp_path / f"{name}.db").close()
        (script := tmp_path / f"{name}.txt").write_text("add-deed\n" * 25)
        with script.open() as source:
            processes.append(subprocess.Popen([*BANKER, "do", path], stdin=source, stdout=subprocess.DEVNULL))
    assert [process.wait() for process in processes] == [0, 0] and len(set(names())) == 50


def test_a_spoiled_record_of_lessons_costs_no_figure():
    table = game()
    play(table, "figure name=fire-island.price value=400")
    data_folder.write(data_folder.folder("boxes", f"{GM}-taught.json"), '{"lessons": {"x": 3}, "adders": []}')
    play(table, "undo\nfigure name=fire-island.bar value=200")
    assert remembered("fire-island") == {"price": 400, "bar": 200}


@pytest.mark.parametrize("slip", ["figure name=soho.price value=300", "correct entry=3 value=150"])
def test_undoing_a_second_word_uncovers_the_other_games_and_not_the_first(slip):
    first = game()
    play(first, "add-deed name=Soho\nfigure name=soho.price value=100")
    play(game(), "figure name=soho.price value=200")
    play(first, f"{slip}\nundo")
    assert remembered("soho") == {"price": 200}


@pytest.mark.parametrize("taking", ["update-box", "add-deed name=Soho"])
def test_taking_a_deed_from_the_box_teaches_it_nothing(taking):
    old, new = game(), game()
    play(new, "add-deed name=Soho\nfigure name=soho.price value=100")
    play(old, taking)
    play(new, "correct entry=3 value=120")
    play(old, "undo\nredo")
    assert remembered("soho") == {"price": 120}
    assert lines.do(old, "correct entry=2 name=Elm").result == "refused"
    play(new, "void entry=4")
    assert remembered("soho") == {} and names() == ["Soho"]


def test_a_blank_deed_that_is_named_after_a_remembered_one_is_that_deed():
    old = game()
    play(game(), "add-deed name=Soho\nfigure name=soho.price value=100")
    play(old, "add-deed\nfigure name=street-1.bar value=5\nfigure name=street-1.name value=Soho")
    play(old, "figure name=street-1.mortgage value=50")
    assert names() == ["Soho"] and remembered("soho") == {"price": 100, "bar": 5, "mortgage": 50}
