"""What the app tells its page, and when."""

import asyncio
import json
from contextlib import asynccontextmanager

from banker.storage import bugs, data_folder
from banker.table import Table
from screens.hosts.site.alone import AloneApp
from screens.kit import guard
from tests.support.finger import launch, saved_game
from tests.support.games import GM, cash, new_table, play

REPORT = bugs.report  # the real one, which every test otherwise replaces


@asynccontextmanager
async def running(folder):
    """The app on a saved game, and a list of what it sends."""
    data_folder.note_recent("games", [str(saved_game(new_table(GM), folder))])
    sent = []
    app = AloneApp(lambda text: sent.append(json.loads(text)), writes=int)
    app.hear('["resize", {"width": 100, "height": 34}]')  # as worker.js does, before the app runs
    assert details(sent, "view")
    task = asyncio.create_task(app.run_async())
    try:
        await until(lambda: app.is_running)
        yield app, sent
    finally:
        app.exit()
        await task


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.01)


def details(sent, wanted):
    return [detail for kind, detail in sent if kind == wanted]


async def test_an_entry_is_announced_once_on_posting_or_catching_up_and_never_by_a_layout(tmp_path):
    async with running(tmp_path) as (app, sent):
        play(app.session.table, "salary player=Ann")
        app.painter.redraw()
        assert details(sent, "entry") == []
        app.session.press(lambda: play(app.session.table, "salary player=Bo"))
        assert details(sent, "entry") == ["Ann drew $203 salary", "Bo drew $203 salary"]
        with Table.open(tmp_path / "game.db") as elsewhere:
            play(elsewhere, "salary player=Cy")
        app.session.catch_up()
        assert details(sent, "entry")[2:] == ["Cy drew $203 salary"]


async def test_a_sheet_that_no_longer_applies_is_closed_before_layout_and_not_by_it(tmp_path):
    async with launch(saved_game(new_table(GM), tmp_path)) as finger:
        await finger.tap("More")
        session, sheet = finger.app.session, finger.sheet
        sheet.applies = lambda: False
        session.view()
        assert session.top is sheet
        finger.app.painter.redraw()
        assert sheet not in session.stack


async def test_a_bad_message_is_shown_as_a_bug_and_the_next_one_works(tmp_path, monkeypatch):
    monkeypatch.setattr(bugs, "report", REPORT)
    async with running(tmp_path) as (app, sent):
        app.hear('["dance", 1]')
        await until(lambda: "Banker has a bug" in details(sent, "view")[-1]["said"])
        assert "'dance' is unknown" in bugs.latest().read_text()
        app.hear('["key", "m"]')
        await until(lambda: "Export" in json.dumps(details(sent, "view")[-1]["panel"]))


async def test_the_pulse_follows_an_entry_from_elsewhere_with_no_tap(tmp_path):
    async with running(tmp_path) as (_, sent):
        with Table.open(tmp_path / "game.db") as elsewhere:
            play(elsewhere, "salary player=Cy")
        await until(lambda: "$1,673" in json.dumps(details(sent, "view")[-1]))


async def test_a_tap_that_names_a_closed_sheet_does_nothing(tmp_path):
    async with running(tmp_path) as (app, sent):

        def tap(sheet, name):
            app.hear(json.dumps(["tap", {"sheet": sheet, "name": name, "touch": None}]))
            return details(sent, "view")[-1]["sheet"]

        home = details(sent, "view")[-1]["sheet"]
        tap(home, "player-1")
        first = tap(home, "player-2")
        tap(first, "Back")
        tap(home, "player-1")
        second = tap(home, "player-3")
        assert len({home, first, second}) == 3
        for sheet, name in ((second, "5"), (first, "9"), (first, "Rent"), (home, "salary player-1")):
            tap(sheet, name)
        assert cash(app.session.table) == [1470] * 3
        tap(second, "Rent")
        assert cash(app.session.table) == [1465, 1470, 1475]


async def test_a_lost_entry_is_not_hidden_by_a_second_failure_before_the_next_tap(tmp_path):
    async with running(tmp_path) as (app, sent):
        stored = (tmp_path / "game.db").read_bytes()
        app.session.press(lambda: play(app.session.table, "salary player=Ann"))
        (tmp_path / "game.db").write_bytes(stored)
        app.not_stored(full=True)
        app.session.notice = "Any other notice."
        app.not_stored(full=True)
        app.session.press(lambda: None)
        app.not_stored(full=True)
        said = [words.partition(":")[0] for words in details(sent, "speak")]
        assert said == [*["That was not saved"] * 2, "Every entry is saved, but no more can be"]


async def test_a_finger_that_came_down_before_another_tabs_entry_does_not_undo_it(tmp_path, monkeypatch):
    monkeypatch.setattr(guard, "SETTLE_SECONDS", 0)  # however long it stays down
    async with running(tmp_path) as (app, sent):

        def tap(name, view):
            tapped = {"sheet": view["sheet"], "edition": view["edition"], "name": name, "touch": None}
            app.hear(json.dumps(["tap", tapped]))
            return details(sent, "view")[-1]

        seen = tap("salary player-1", details(sent, "view")[-1])
        with Table.open(tmp_path / "game.db") as elsewhere:
            play(elsewhere, "salary player=Cy")
        app.pulse()
        now = tap("Undo", seen)
        assert cash(app.session.table) == [1673, 1470, 1673] and now["said"] == guard.JUST_CHANGED
        tap("Undo", now)
        assert cash(app.session.table) == [1673, 1470, 1470]
