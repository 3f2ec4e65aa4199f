"""A game that no shared code has heard of works everywhere, once it is in the two catalogues."""

import json
import random
from pathlib import Path

import pytest

from banker.box.tables import table_text
from banker.games.catalogue import GAMES
from banker.saves.practice import practice_game
from banker.storage.boxes import parse_box, shipped_box
from banker.table import Table
from exports import formats
from screens.hosts.cli.main import run
from screens.painters.page.view import Picture
from screens.sheets.games.known import SCREENS
from tests.support.chance import attempt
from tests.support.finger import PHONE, SIZES, launch, saved_game
from tests.support.games import new_table, play
from tests.support.harbour import Harbour, HarbourScreens
from tests.support.inspection import check_sheet


@pytest.fixture(autouse=True)
def harbour(monkeypatch):
    monkeypatch.setitem(GAMES, "harbour", Harbour())
    monkeypatch.setitem(SCREENS, "harbour", HarbourScreens())


def test_it_is_played_by_action_lines_corrected_and_exported(tmp_path, capsys):
    path = tmp_path / "g.db"
    with new_table("harbour", "Ann", "Bo", path=path) as table:
        play(
            table,
            """
            catch player=Ann
            buy player=Bo deed=north-quay
            place deed=north-quay level=2
            figure name=north-quay.fee value=15
            fee player=Ann deed=north-quay
            trade a=Ann b=Bo a-gives=fish:1 b-gives=cash:50
            correct entry=7 b-gives=cash:5
            status player=Bo is=becalmed
            """,
        )
    assert run(["show", str(path), "--json"]) == 0
    shown = json.loads(capsys.readouterr().out)["players"]
    assert (shown["Ann"]["cash"], shown["Bo"]["worth"], shown["Bo"]["status"]) == (
        290,
        {"net": 330},
        "becalmed",
    )
    assert run(["check", str(path)]) == run(["show", str(path)]) == 0
    assert "Bo: $230 [Becalmed]\n- North Quay, 2 cranes\n- 1 fish" in capsys.readouterr().out
    for name in formats.FORMATS:
        assert run(["export", str(path), "--format", name, "--output", str(tmp_path / f"out.{name}")]) == 0
        words = "Standings, by fortune" if name == "svg" else "landed a fish"
        assert name == "xlsx" or words in Path(tmp_path / f"out.{name}").read_text(encoding="utf-8")
    assert "<td>Fishing</td>" in (tmp_path / "out.html").read_text(encoding="utf-8")


def test_the_command_line_starts_it(tmp_path, capsys):
    assert run(["new", str(tmp_path / "g.db"), "--game", "harbour", "--player", "Ann", "--player", "Bo"]) == 0
    assert run(["box", "export", "harbour", "--format", "csv"]) == 0
    assert "Name,Price,Mooring fee,Id" in capsys.readouterr().out


def test_its_box_is_a_table_too_and_its_books_survive_random_play():
    box = shipped_box("harbour")
    assert parse_box(table_text(box).encode()).deeds == box.deeds
    with Table.open(practice_game(GAMES["harbour"])) as table:
        chance = random.Random(1)
        assert sum(bool(attempt(chance, table)) for _ in range(200)) > 50 and table.faults() == []


async def test_it_is_set_up_played_corrected_and_exported_by_touch(tmp_path):
    async with launch() as finger:
        await finger.tap(
            "New game, Harbour, New name, 'ann, Done, New name, 'bo, Done, Start, catch player-1"
        )
        await finger.tap(
            "player-1, south-quay, #80, Buy, south-quay, 2 cranes, player-2, south-quay, #15, Save"
        )
        assert finger.cash() == [275, 265]
        await finger.tap("History, entry 2, player, player-2, Confirm, Back, More, End the game, Confirm")
        assert "Ann wins" in finger.text and finger.cash() == [255, 285]
        await finger.tap("Export, html, svg, xlsx, Other formats, csv, json, journal, beancount")
    assert len(list((tmp_path / "downloads").iterdir())) == len(formats.FORMATS)


@pytest.mark.parametrize("size", [SIZES[0], PHONE], ids=str)
async def test_both_painters_show_it(size, tmp_path):
    async with launch(saved_game(new_table("harbour"), tmp_path), size) as finger:
        page = json.dumps(Picture(finger.app.session.view(), size[0]).sections)
        assert "North Quay" in page and "North Quay" in finger.text
        for taps in (
            "catch player-1",
            "player-1",
            "south-quay",
            "#80, Buy, south-quay",
            "Back, Worth, player-1",
        ):
            await finger.tap(taps)
            await check_sheet(finger)
