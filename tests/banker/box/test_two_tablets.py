"""Two tablets type their boxes apart, and then meet by each route. No figure is lost or changes street."""

import json
import random
from contextlib import suppress

import pytest

from banker.box.box_files import box_text
from banker.box.tables import table_text
from banker.errors import Refused
from banker.games.catalogue import GAMES
from banker.games.gay_monopoly.street_colours import readings
from banker.saves.evenings import rematch
from banker.storage import data_folder, remembered_boxes
from banker.storage.remembered_boxes import remembered_box
from banker.table import Table
from tests.support import everything
from tests.support.chance import seeds
from tests.support.games import GM, play

BOARD = {
    "Folsom": "red",
    "Key West": "red",
    "Elm": "red",
    "Soho": "sky",
    "Oak": "sky",
    "李": "pink",
    "王": "teal",
}
# Each tablet copies its own lines of a card, so that no figure is in dispute.
KEYS = {"ours": ("price", "rent-0", "rent-1"), "theirs": ("bar", "rent-2", "rent-3")}


def amount(street, key):
    """A figure that says which street it was typed for."""
    return 100 * (list(BOARD).index(street) + 1) + [*KEYS["ours"], *KEYS["theirs"]].index(key)


def street_of(figure):
    return list(BOARD)[figure // 100 - 1]


@pytest.fixture
def on(tmp_path, monkeypatch):
    return lambda device: monkeypatch.setenv("BANKER_HOME", str(tmp_path / device))


def game():
    return Table.create(None, GAMES[GM], ["Ann", "Bo"])


class Tablet:
    """One game on a device, in which streets are added, renamed, coloured and filled in."""

    def __init__(self, who, chance):
        self.who, self.chance, self.table = who, chance, game()
        self.ids, self.typed, self.coloured = {}, set(), set()

    def act(self, verb, **answers):
        entry = self.table.act(verb, answers, override=True)
        assert not self.table.trouble
        return entry

    def type_in(self, street, key):
        self.act("figure", name=f"{self.ids[street]}.{key}", value=amount(street, key))
        self.typed.add((street, key))

    def move(self):
        street, box = self.chance.choice(list(BOARD)), self.table.position.box
        if street not in self.ids:
            name = self.chance.choice([None, None, street, f"{street} by {self.who}"])
            self.ids[street] = self.act("add-deed", name=name).transfers[0].item.partition(":")[2]
            self.type_in(street, KEYS[self.who][0])
            return
        deed, what = box.deeds[self.ids[street]], self.chance.choice(["name", "name", "colour", "figure"])
        if what == "name" and deed.name != street:
            self.act("figure", name=f"{deed.id}.name", value=street)
        elif what == "figure":
            self.type_in(street, KEYS[self.who][1])
        elif not deed.group:
            companion = next(iter(readings(box, deed, BOARD[street])))
            self.act("colour", deed=deed.id, colour=BOARD[street], **{"with": companion})
            self.coloured.add(street)
        else:
            self.act("figure", name=f"{deed.group}.size", value=list(BOARD.values()).count(BOARD[street]))


def check(box, *tablets, in_play=False):
    """Every figure is there once, on a card that has no other street's name, figure or colour."""
    found, coloured = [], set()
    for deed in (deed for deed in box.deeds.values() if deed.figures):
        (street,) = {street_of(value) for value in deed.figures.values()}
        assert deed.unnamed or deed.name.partition(" by ")[0] == street
        assert all(value == amount(street, key) for key, value in deed.figures.items())
        found += [(street, key) for key in deed.figures]
        if deed.group:
            assert box.groups[deed.group].colour == BOARD[street]
            coloured.add(street)
    assert sorted(found) == sorted(set().union(*(tablet.typed for tablet in tablets)))
    full = {group.colour for group in box.groups.values() if group.complete and in_play}  # these take no more
    assert {BOARD[street] for tablet in tablets for street in tablet.coloured - coloured} <= full
    assert sum(not deed.figures for deed in box.deeds.values()) == 18  # those that ship
    box.check()


def imported(name, text):
    box = remembered_boxes.parse_box_file(name, text.encode(), GM)
    remembered_boxes.replace_box(remembered_boxes.with_import(box))
    return remembered_box(GM)


def by_everything(ours, theirs, packed):
    assert not everything.merge("everything.zip", packed).faults
    return remembered_box(GM)


def by_toml(ours, theirs, packed):
    return imported("box.toml", box_text(theirs.table.position.box))


def by_table(ours, theirs, packed):
    return imported("box.csv", table_text(theirs.table.position.box))


def by_typing_in_their_game(ours, theirs, packed):
    for street, key in sorted(theirs.typed):
        theirs.act("figure", name=f"{theirs.ids[street]}.{key}", value=1)
        theirs.type_in(street, key)
    for street in sorted(theirs.coloured):
        deed = theirs.table.position.box.deeds[theirs.ids[street]]
        theirs.act("figure", name=f"{deed.id}.group", value="aside")
        theirs.act("figure", name=f"{deed.id}.group", value=deed.group)
    return remembered_box(GM)


def by_catching_up(ours, theirs, packed):
    with suppress(Refused):  # when there is nothing to take
        theirs.act("update-box")
    return theirs.table.position.box


def by_rematch(ours, theirs, packed):
    with rematch(theirs.table) as again:
        return again.position.box


@pytest.mark.parametrize(
    "route", [by_everything, by_toml, by_table, by_typing_in_their_game, by_catching_up, by_rematch]
)
@pytest.mark.parametrize("seed", seeds([0, 1, 2, 6, 17, 30], 2))
def test_every_figure_ends_on_its_street_and_merging_twice_changes_nothing(on, route, seed):
    chance, tablets = random.Random(seed), {}
    for who in ("theirs", "ours"):
        on(who)
        tablets[who] = tablet = Tablet(who, chance)
        for _ in range(chance.randint(3, 24)):
            tablet.move()
        check(remembered_box(GM), tablet)
    on("theirs")
    packed, _ = everything.pack()
    on("ours")
    ours, theirs = tablets["ours"], tablets["theirs"]
    once = route(ours, theirs, packed)
    check(once, ours, theirs, in_play=route is by_catching_up)
    assert route(ours, theirs, packed).flat == once.flat
    if route not in (by_catching_up, by_rematch):  # both games go on, and each still finds its own streets
        for tablet in (ours, theirs):
            for street in tablet.ids:
                tablet.type_in(street, KEYS[tablet.who][2])
        check(remembered_box(GM), ours, theirs)


def cards():
    return {deed.name: dict(deed.figures) for deed in list(remembered_box(GM).deeds.values())[18:]}


def forget_links():
    """Leave the log as a version that kept no links wrote it."""
    log = data_folder.folder("boxes", f"{GM}-taught.json")
    log.write_text(json.dumps({key: json.loads(log.read_text())[key] for key in ("lessons", "adders")}))


@pytest.mark.parametrize("older", [False, True])
def test_blank_unnamed_streets_of_two_tablets_stay_two(on, older):
    tables = []
    for who in ("theirs", "ours"):
        on(who)
        tables.append(table := game())
        play(table, "add-deed")
    if older:
        forget_links()
    for table, line in zip(tables, ("price value=200", "rent-0 value=14"), strict=True):
        play(table, f"figure name=street-1.{line}")
    assert cards() == {"Street 1": {"rent-0": 14}, "Street 2": {"price": 200}}


@pytest.mark.parametrize("older", [False, True])
def test_a_rename_follows_among_the_games_of_one_device(older):
    first = game()
    play(first, "add-deed\nfigure name=street-1.price value=200")
    second = game()
    if older:
        forget_links()
    play(second, "figure name=street-1.name value=Folsom\nfigure name=street-1.bar value=50")
    play(first, "figure name=street-1.rent-0 value=14\nupdate-box")
    assert cards() == {"Folsom": {"price": 200, "bar": 50, "rent-0": 14}}
    assert first.position.box.deeds["street-1"].figures["bar"] == 50 and len(first.position.deeds) == 19
    both = remembered_boxes.together(remembered_box(GM), first.position.box, first.shared_box().twins)
    assert both.flat == remembered_box(GM).flat


@pytest.mark.parametrize("mending", ["figure name=street-1.name value=Folsom", "remove-deed deed=street-1"])
def test_a_street_that_only_shared_a_name_takes_nothing_with_it(on, mending):
    on("theirs")
    play(
        theirs := game(), "add-deed\nfigure name=street-1.name value=Elm\nfigure name=street-1.price value=9"
    )
    on("ours")
    play(game(), "add-deed name=Elm\nfigure name=elm.price value=60")
    play(theirs, f"figure name=street-1.bar value=5\n{mending}")
    assert cards().pop("Elm") == {"price": 60}
    assert cards().get("Folsom") == ({"price": 9, "bar": 5} if "Folsom" in mending else None)


def test_a_card_copied_under_a_remembered_name_is_remembered_too():
    old = game()
    play(game(), "add-deed name=Elm\nfigure name=elm.price value=60")
    play(old, "copy-card figure=name value=Elm figure=bar value=50")
    assert cards() == {"Elm": {"price": 60, "bar": 50}}
    play(old, "undo")
    assert cards() == {"Elm": {"price": 60}}


def test_a_street_given_another_colour_joins_the_group_that_the_box_has():
    old, new = game(), game()
    play(old, "colour deed=castro-street colour=red")
    play(new, "colour deed=provincetown colour=sky\ncolour deed=russian-river colour=teal")
    play(old, "colour deed=castro-street colour=sky\ncolour deed=russian-river colour=pink")
    box = remembered_box(GM)
    assert [deed.id for deed in box.groups["sky"].deeds] == ["castro-street", "provincetown"]
    assert box.groups[box.deeds["russian-river"].group].colour == "pink"


def test_a_street_that_leaves_its_group_in_one_game_leaves_the_size_for_the_others():
    old, new = game(), game()
    play(old, "colour deed=castro-street colour=red\nfigure name=red.size value=2")
    play(new, "colour deed=provincetown colour=red")
    play(old, "colour deed=castro-street colour=sky")
    red = remembered_box(GM).groups["red"]
    assert (red.size, [deed.id for deed in red.deeds]) == (2, ["provincetown"])
