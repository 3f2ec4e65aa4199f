"""What a reload returns to. The app runs in this process, and is started again from its last bookmark."""

import itertools
import json
import time

import pytest

from banker.saves import saved_games
from banker.storage import data_folder
from screens.hosts.site import bookmarks
from screens.hosts.site.alone import AloneApp
from screens.kit.guard import Guard
from tests.support.games import GM, cash, new_table, play

START = "New game, + Jeep, + Teddy Bear, + Handcuffs, Start"


def files():
    return {path: path.read_bytes() for path in data_folder.folder().rglob("*") if path.is_file()}


class Tab:
    def __init__(self):
        self.bookmark, self.app = "", None
        self.reload()

    def _take(self, text):
        kind, detail = json.loads(text)
        self.kinds.append(kind)
        if kind in ("bookmark", "view"):
            setattr(self, kind, detail)

    def reload(self):
        """It changes no file, and the page is sent nothing but the one sheet."""
        if self.app:
            self.app.session.close()
        before, self.kinds = files(), []
        self.app = AloneApp(self._take, lambda: hash(frozenset(files().items())), self.bookmark)
        self.app.painter._guard = Guard(itertools.count().__next__, print)
        self.send("resize", {"width": 100, "height": 34})
        assert files() == before and self.kinds == ["view", "bookmark"]

    def send(self, kind, detail):
        self.app.hear(json.dumps([kind, detail]))

    def tap(self, script):
        for name in script.split(", "):
            assert name in self.app.painter._controls
            if name == "New name":
                self.tap_one(name)
                for text in ("Z", "Zoë"):
                    self.send("text", {"sheet": self.view["sheet"], "text": text})
            else:
                self.tap_one(name)

    def tap_one(self, name):
        self.send("tap", {"sheet": self.view["sheet"], "name": name, "touch": None})

    @property
    def shown(self):
        self.app.repaint()
        return self.view["page"], self.view["panel"]


@pytest.mark.parametrize(
    ("before", "after", "balances"),
    [
        (f"{START}, player-1, player-2, 3, +$10, +$10", "Rent", [1447, 1493, 1470]),
        (f"{START}, player-1", "player-2, 5, Card", [1465, 1475, 1470]),
        (f"{START}, player-1, player-2, 5, Other", "Do it anyway", [1465, 1475, 1470]),
        (
            f"{START}, player-1, Trade, player-2, player-1 cash, 9, OK",
            "Trade, Do it anyway",
            [1461, 1479, 1470],
        ),
        ("New game, + Jeep, House rules, starting-cash, 9, 0, OK, Back, New name", "Done, Start", [90, 90]),
        (f"{START}, More, Rare cases, Take over, cash, 7, OK, Next, cash, +$50, +$50", "OK", [7, 100, 1470]),
        (
            "New game, + Jeep, + Handcuffs, Deal deeds, Start, player-2",
            "the-saint, 5, Done, Play, player-1, the-saint, 8, Save",
            [1462, 1478],
        ),
        (
            f"{START}, More, Export, Other formats, csv",
            "Back, Back, Back, salary player-3",
            [1470, 1470, 1673],
        ),
    ],
    ids=["payment", "payer", "warning", "trade", "set-up", "takeover", "deal", "export"],
)
def test_the_sheet_comes_back_as_it_was(before, after, balances):
    (tab := Tab()).tap(before)
    shown = tab.shown
    for _ in range(2):
        tab.reload()
        assert tab.shown == shown
    tab.tap(after)
    assert cash(tab.app.session.table) == balances


def test_a_figure_being_typed_outlasts_a_reload_and_the_purchase_that_does_not_is_named():
    (tab := Tab()).tap(f"{START}, player-1, castro-street, red, 3, 2, 3")
    tab.reload()
    assert "“Jeep buys this deed” is not entered" in tab.view["said"]
    tab.reload()
    tab.tap("0, Done, player-1, castro-street")
    assert cash(tab.app.session.table) == [1240, 1470, 1470]


def test_a_deeds_name_being_typed_into_the_box_outlasts_a_reload():
    (tab := Tab()).tap("Boxes, Gay Monopoly, the-saint, 9, 0, Next, Rename")
    tab.send("text", {"sheet": tab.view["sheet"], "text": "The Sinner"})
    tab.reload()
    tab.tap("Done")
    deed = tab.app.session.table.position.box.deeds["the-saint"]
    assert (deed.name, deed.figures) == ("The Sinner", {"price": 90})


def test_what_cannot_be_kept_is_named():
    (tab := Tab()).tap(f"{START}, player-1, bank, 9, 0, 0, 0, Pay")
    tab.reload()
    assert "which closed “Jeep owes" in tab.view["said"] and tab.view["depth"] == 0


def test_a_bookmark_that_is_behind_the_game_brings_back_no_payment_to_make_twice():
    (tab := Tab()).tap(f"{START}, player-1, player-2, 5")
    older = tab.bookmark
    tab.tap("Rent")
    tab.bookmark = older
    tab.reload()
    assert "which closed “Jeep pays Teddy Bear”" in tab.view["said"] and tab.view["depth"] == 0


@pytest.mark.parametrize("name", ["salary player-1", "no such control"])
def test_no_bookmark_can_post(name):
    (tab := Tab()).tap(f"{START}, player-1, player-2")
    tab.bookmark = json.dumps({**json.loads(tab.bookmark), "inputs": [["press", name]]})
    tab.reload()
    assert tab.app.session.table.head.number == 1 and "which closed" in tab.view["said"]


@pytest.mark.parametrize("spoilt", ["old", "{", '{"inputs": 3}'])
def test_an_old_or_unreadable_bookmark_is_no_bookmark(spoilt):
    (tab := Tab()).tap(f"{START}, player-1, player-2")
    old = {**json.loads(tab.bookmark), "time": int(time.time()) - bookmarks.KEPT_SECONDS}
    tab.bookmark = json.dumps(old) if spoilt == "old" else spoilt
    tab.reload()
    assert (tab.view["said"], tab.view["depth"]) == ("", 0)


def test_practice_stays_practice_and_a_past_game_is_left_unless_it_is_played_on():
    with new_table(GM, "Di", "Ed", path=data_folder.new_game_path(GM)) as past:
        play(past, "salary player=Di")
        saved_games.note_played(past)
    (tab := Tab()).tap("More, New game, ✓ Di, + Jeep, Start, More, Start screen, Practice, Gay Monopoly")
    tab.reload()
    assert tab.view["ribbon"] == "Practice"
    for taps, first in (("player-1, Cancel", "Ed"), ("salary player-2", "Di")):
        tab.tap(f"More, Start screen, Past games, game 1, {taps}")
        tab.reload()
        assert tab.app.session.table.position.name("player-1") == first
