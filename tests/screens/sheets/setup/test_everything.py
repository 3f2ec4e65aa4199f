"""Every game and box in one file."""

import io
import json
import random
import signal
import subprocess
import sys
import time
import zipfile

import pytest

from banker.errors import Refused
from banker.games.catalogue import GAMES
from banker.reports.snapshot import snapshot
from banker.saves import archive, game_import, saved_games
from banker.saves.practice import practice_game
from banker.storage import backups, data_folder, remembered_boxes
from banker.table import Table
from ledger.store import Ledger
from screens.hosts.cli.main import run
from tests.support import everything, tour
from tests.support.files import box_with, choose, offered, outwait_progress, shelf
from tests.support.finger import PHONE, SIZES, launch
from tests.support.games import BANKER, DATA, GM, OU, box_of, new_table, play


def saved(game, script=""):
    with new_table(game, path=(path := data_folder.new_game_path(game))) as table:
        for line in script.splitlines():
            play(table, line)
        saved_games.note_played(table)
    return path


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(made := io.BytesIO(), "w", method) as file:
        for name, data in files.items():
            file.writestr(name, data)
    return made.getvalue()


@pytest.fixture
def on(tmp_path, monkeypatch):
    """Moves to another device."""
    return lambda device: monkeypatch.setenv("BANKER_HOME", str(tmp_path / device))


async def test_two_tablets_swap_files_and_lose_and_double_nothing(on):
    def state():
        figures = remembered_boxes.remembered_box(GM).deeds["the-saint"].figures
        return shelf(), shelf(saved_games.deleted_games), figures

    sent = []
    on("first")
    shared = saved(GM, "salary player=Ann")
    saved_games.delete(saved(OU, "bonus player=Ann\n" * 6))
    remembered_boxes.replace_box(box_with({"price": 200, "mortgage": 100}))
    remembered_boxes.replace_box(box_of(OU))
    async with launch(browser=tour.browser(sent, alone=True)) as finger:
        await finger.tap("Save everything")
    on("second")
    saved(OU)
    remembered_boxes.replace_box(box_with({"price": 210, "rent-1": 25}))
    async with launch(browser=tour.browser()) as finger:
        for words in ("Added: 1 game. Under Deleted games: 1 game.", "Here already: 1 game."):
            await choose(finger, *offered(sent))
            assert words in finger.text and "differs in 1 figure" in finger.text
            assert state() == ([1, 2], [7], {"price": 210, "rent-1": 25, "mortgage": 100})
            await finger.tap(GM)
            assert "210 → 200" in finger.text
            await finger.tap("Back, Done")
    assert remembered_boxes.remembered_box(OU).flat == box_of(OU).flat
    with Table.open(game_import.import_game("x.db", shared.read_bytes()).path) as table:
        play(table, "salary player=Bo")
    file, left_out = everything.pack()
    on("first")
    assert everything.merge("back.zip", file).games == {"new": 1, "longer": 1, "deleted": 1} and not left_out
    assert state() == ([1, 3], [7], {"price": 200, "rent-1": 25, "mortgage": 100})


def test_a_game_deleted_here_comes_back_only_if_it_has_been_played_on_elsewhere(on):
    path = saved(GM)
    older, _ = everything.pack()
    with Table.open(path) as table:
        play(table, "salary player=Bo")
    newer, _ = everything.pack()
    on("second")
    everything.merge("x.zip", older)
    saved_games.delete(*saved_games.saved_games())
    for file, expected in ((older, ([], [1])), (newer, ([2], []))):
        everything.merge("x.zip", file)
        assert (shelf(), shelf(saved_games.deleted_games)) == expected


async def test_a_game_that_cannot_be_read_is_named_and_the_rest_are_saved(on, tmp_path, capsys):
    data_folder.folder("games", "broken.db").parent.mkdir(parents=True)
    data_folder.folder("games", "broken.db").write_text("not a game")
    async with launch(saved(GM)) as finger:
        await finger.tap("More, Export, Everything")
        assert "lacks broken.db" in finger.text
    on("a computer")
    assert run([str(*(tmp_path / "downloads").iterdir())]) == 0
    assert capsys.readouterr().out == "Added: 1 game.\n" and shelf() == [1]


def test_one_packed_again_by_a_computer_is_read_and_no_name_in_it_is_a_path(tmp_path):
    play(table := new_table(GM), "salary player=Ann")
    game = game_import.game_file(table)
    files = {
        "../../up/games/a.db": game,
        "__MACOSX/._a.db": b"\0\5",
        "b.db": game.replace(b"Ann drew", b"Eve drew"),
    }
    merged = everything.merge("x.zip", zipped(files | {"notes.txt": b"", "boxes/c.toml": b"game = 1"}))
    assert shelf() == [2] and [fault.split()[0] for fault in merged.faults] == ["b.db", "c.toml:"]
    assert list(tmp_path.parent.rglob("a.db")) == []


@pytest.mark.parametrize(
    ("files", "words"),
    [
        (lambda: {f"{number}.db": b"" for number in range(5001)}, "limit of 5,000 files"),
        (lambda: {f"{number}.db": bytes(600_000) for number in range(2)}, "limit of 1 MB unpacked"),
    ],
)
def test_past_a_limit_nothing_is_unpacked(files, words, monkeypatch):
    file = zipped(files())
    monkeypatch.setattr(archive, "MOST_UNPACKED_MEGABYTES", 1)
    monkeypatch.delattr(zipfile.ZipFile, "open")
    with pytest.raises(Refused, match=words):
        everything.merge("x.zip", file)


def test_any_damage_is_refused_or_named_and_takes_in_no_unsound_game(on):
    saved(GM, "salary player=Ann")
    file, chance = everything.pack()[0], random.Random(1)
    on("second")
    for _ in range(150):
        spoilt = bytearray(file)
        spoilt[chance.choice([chance.randrange(len(file)), chance.randrange(-130, 70)])] ^= (
            1 << chance.randrange(8)
        )
        try:
            assert everything.merge("x.zip", bytes(spoilt)).sentences
        except Refused as refusal:
            assert str(refusal).startswith("x.zip")
    assert shelf() == [2]


def members(file):
    with zipfile.ZipFile(io.BytesIO(file)) as opened:
        return {name: opened.read(name) for name in opened.namelist()}


def renamed(change):
    return lambda clean, folder: zipped({change(name): data for name, data in members(clean).items()})


THUMBNAILS = bytes.fromhex("d0cf11e0a1b11ae1") + bytes(504)
WAYS = {
    "clean": ("banker.zip", lambda clean, folder: clean),
    "the data folder": ("banker.zip", lambda clean, folder: zipped(folder)),
    "the folder, reversed": ("banker.zip", lambda clean, folder: zipped(dict(reversed(folder.items())))),
    "backslashes": ("banker.zip", renamed(lambda name: f"all/{name}".replace("/", "\\"))),
    "capitals": ("BANKER.ZIP", renamed(str.upper)),
    "games with no suffix": ("banker.zip", renamed(lambda name: name.replace(".db", ".db (1)"))),
    "thumbnails": (
        "banker.zip",
        lambda clean, folder: zipped(members(clean) | {"games/Thumbs.db": THUMBNAILS}),
    ),
    "downloaded twice": ("banker.zip (1)", lambda clean, folder: clean),
    "no suffix": ("banker", lambda clean, folder: clean),
    "named as a game": ("banker.db", lambda clean, folder: clean),
}


@pytest.mark.parametrize("in_the_app", [False, True], ids=["command", "app"])
@pytest.mark.parametrize("way", WAYS)
async def test_it_reads_the_same_however_it_was_zipped_or_named(way, in_the_app, on, tmp_path, capsys):
    paths = [saved(GM, "salary player=Ann\n" * length) for length in (1, 2, 3)]
    for path in paths:
        backups.back_up(path)
    data_folder.folder("backups", f"{'a' * 16}.damaged").write_bytes(paths[0].read_bytes()[:5000])
    saved_games.delete(paths[1])
    paths[2].unlink()
    practice_game(GAMES[OU])
    for price in (4100, 41, 410):
        remembered_boxes.replace_box(box_with({"price": price}))
    home, (name, make) = data_folder.folder(), WAYS[way]
    folder = {
        str(path.relative_to(tmp_path)): path.read_bytes() for path in home.rglob("*") if path.is_file()
    }
    (file := tmp_path / name).write_bytes(make(everything.pack()[0], folder))
    on("second")
    if in_the_app:
        async with launch(browser=tour.browser()) as finger:
            await choose(finger, name, file.read_bytes())
            said = finger.text
    else:
        assert run([str(file)]) == 0
        said = " ".join(capsys.readouterr().out.split())
    assert "Added: 1 game. Under Deleted games: 2 games. The box" in said
    assert "Left out" not in said and "differs" not in said
    assert (shelf(), shelf(saved_games.deleted_games), shelf(saved_games.practice_games)) == ([2], [3, 4], [])
    assert remembered_boxes.remembered_box(GM).deeds["the-saint"].figures == {"price": 410}


def test_one_with_nothing_of_ours_says_so():
    with pytest.raises(Refused, match="holds no game file and no box"):
        everything.merge("x.zip", zipped({"photo.jpg": b""}))


def many(count):
    return zipped({f"games/{n}.db": game_import.game_file(new_table(OU)) for n in range(count)})


def test_a_game_that_is_here_is_opened_once_however_many_are_added(monkeypatch):
    everything.merge("x.zip", many(3))
    file, here, opened, open_ledger = many(8), saved_games.saved_games(), [], Ledger.open
    monkeypatch.setattr(Ledger, "open", lambda path, *rest: opened.append(path) or open_ledger(path, *rest))
    everything.merge("y.zip", file)
    assert len(opened) == 3 + 8 and set(here) < set(opened)


@pytest.mark.parametrize("size", [SIZES[0], PHONE])
async def test_the_app_shows_progress_and_can_stop_and_carry_on(size):
    file, sent = many(20), []
    async with launch(size=size, browser=tour.browser(sent)) as finger:
        session = finger.app.session
        await finger.tap("Open a file")
        session.press(lambda: session.browser.take_file("x.zip", file))
        finger.app.painter.redraw()
        assert "5 of 20 files" in finger.text and "adds the rest." in finger.text
        session.press(finger.controls["Back"].cell.tap)
        finger.app.painter.redraw()
        await choose(finger, "x.zip", file)
        assert "Added: 15 games. Here already: 5 games." in finger.text
        await finger.tap("Done, Save everything")
        await outwait_progress(finger)
        assert len(members(offered(sent)[1])) == 20


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, a scratch file is swept away later")
@pytest.mark.parametrize("kill", ["SIGTERM", "SIGKILL"])
@pytest.mark.long
def test_the_command_shows_progress_and_a_kill_leaves_only_whole_games(kill, tmp_path, monkeypatch):
    (file := tmp_path / "all.zip").write_bytes(many(45))
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    with subprocess.Popen([*BANKER, file], stderr=subprocess.PIPE, text=True) as process:
        assert process.stderr.readline() == "20 of 45 files\n"
        process.send_signal(getattr(signal, kill))
    assert list(tmp_path.rglob("*.part")) == [] and set(shelf()) == {1}
    assert run([str(file)]) == 0 and len(shelf()) == 45


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, a scratch file is swept away later")
def test_no_scratch_file_has_a_name_at_any_sync_of_an_import(monkeypatch):
    file, seen = many(2), []
    monkeypatch.setattr("os.fsync", lambda _: seen.append(list(data_folder.folder().rglob("*.part"))))
    everything.merge("x.zip", file)
    assert seen and not any(seen)


@pytest.mark.parametrize("browser", [None, False, True], ids=["terminal", "served", "alone"])
@pytest.mark.parametrize("what", ["a box", "an imported game", "a deleted game", "a lost game"])
async def test_save_everything_is_offered_whenever_there_is_something_to_save(what, browser):
    async with launch(browser=None if browser is None else tour.browser(alone=browser)) as finger:
        assert "Save everything" not in finger.controls
        if what == "a box":
            remembered_boxes.replace_box(box_with({"price": 200}))
        else:
            path = game_import.import_game("x.db", game_import.game_file(new_table(GM))).path
        if what == "a deleted game":
            saved_games.delete(path)
        if what == "a lost game":
            backups.back_up(path)
            path.unlink()
        await finger.tap("Past games, Back, Save everything")
        assert ("Saved as" in finger.text) == (browser is None)


def test_a_damaged_game_is_saved_from_its_backup_and_a_sound_file_is_not_dropped_for_it(on, monkeypatch):
    monkeypatch.setattr("ledger.store.CHECKPOINT_EVERY", 10)  # so that it still opens
    backups.back_up(path := saved(GM, "pay from=bank to=Bo amount=777\n" + "salary player=Ann\n" * 12))
    path.write_bytes(path.read_bytes().replace(b"Bo $777", b"Bo $778"))
    file, (fault,) = everything.pack()
    assert fault.endswith("as recovered, up to entry 14.")
    assert everything.merge("x.zip", file).games == {"diverged": 1}
    on("second")
    assert everything.merge("x.zip", file).sentences == ["Added: 1 game."] and shelf() == [14]


@pytest.mark.parametrize("seconds", [0, 2**33], ids=["1970", "2242"])
def test_it_is_saved_whatever_the_date(seconds, monkeypatch):
    saved(GM)
    monkeypatch.setattr(time, "time", lambda: seconds)
    assert everything.merge("x.zip", everything.pack()[0]).games == {"here": 1}


def test_one_saved_by_a_release_opens_whole():
    def found(paths):
        for path in paths:
            with Table.open(path) as table:
                yield table.identity, {"entries": table.head.number, "position": snapshot(table.position)}

    file = DATA / "saved" / "everything-1.zip"
    expected = json.loads(file.with_suffix(".json").read_text("utf-8"))
    assert run([str(file)]) == 0
    for name, paths in (("games", saved_games.saved_games()), ("deleted", saved_games.deleted_games())):
        games = dict(found(paths))
        assert games.keys() == expected[name].keys()
        for identity, game in expected[name].items():
            assert games[identity]["entries"] == game["entries"]
            assert game["position"].items() <= games[identity]["position"].items()
    for game, deeds in expected["boxes"].items():
        assert {
            deed.name: deed.figures for deed in remembered_boxes.remembered_box(game).deeds.values()
        } == deeds
