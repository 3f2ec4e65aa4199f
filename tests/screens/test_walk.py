"""Every screen at every size: nothing dropped, cut or out of reach, and both painters' controls alike."""

import random

import pytest

from banker.errors import Needs, NotPosted, Unanswered
from banker.storage.boxes import shipped_box
from screens.sheets.base.progress import ProgressSheet
from screens.sheets.base.sheet import Sheet
from screens.sheets.books.codes import CodeSheet
from screens.sheets.books.entries import EntryList
from screens.sheets.books.exporting import FilesSheet
from screens.sheets.deeds.card_form import CardFieldsSheet
from screens.sheets.games.oneupmanship.broker import BrokerSheet
from screens.sheets.games.oneupmanship.buying_shares import CompanySheet
from screens.sheets.home.home_sheet import Home
from screens.sheets.home.worth import WorthSheet
from screens.sheets.play.card_sheet import CardSheet
from screens.sheets.play.debt import DebtSheet
from screens.sheets.setup.settings import SettingsSheet
from tests.support import tour
from tests.support.chance import move
from tests.support.finger import PHONE, SIZES, launch
from tests.support.games import AWKWARD_NAMES, GM, OU, new_table
from tests.support.inspection import check_page, check_sheet
from tests.support.jargon import jargon_in


def kinds_of(base):
    return {
        kind
        for child in base.__subclasses__()
        if child.__module__.startswith("screens")
        for kind in (child, *kinds_of(child))
    }


@pytest.mark.parametrize(
    ("size", "names", "fortune"),
    [
        *(pytest.param(size, tour.LONGEST, tour.FORTUNE, id=f"longest-{size}") for size in (*SIZES, PHONE)),
        *(
            pytest.param(size, tour.NAMES[:4], 0, id=f"usual-{size}", marks=pytest.mark.long)
            for size in (SIZES[0], PHONE)
        ),
    ],
)
async def test_every_screen(size, names, fortune, tmp_path, monkeypatch):
    visited = set()
    for title, (prepare, route) in tour.TOURS.items():
        (folder := tmp_path / title).mkdir()
        monkeypatch.setenv("BANKER_HOME", str(folder))
        served = tour.served() if title == "gay monopoly" else None
        browser = tour.browser(alone=not served) if served or title == "shelf" else None
        async with launch(prepare(folder, names, fortune), size, served, browser) as finger:
            async for _ in tour.stops(finger, route):
                await check_sheet(finger)
                visited.add(type(finger.sheet))
    assert visited == kinds_of(Sheet) - {
        Home,
        SettingsSheet,
        CompanySheet,
        BrokerSheet,
        CardFieldsSheet,
        CardSheet,
        CodeSheet,
        DebtSheet,
        EntryList,
        FilesSheet,
        ProgressSheet,  # it will not stand still for a tour, so it has a test of its own
        WorthSheet,
    }


@pytest.mark.parametrize("size", [SIZES[0], PHONE], ids=str)
async def test_practice_is_marked_on_every_screen(size):
    route = """
        Practice, Gay Monopoly | player-1 | player-2 | home, More | Rare cases, Statement
        Back, Back, Deed cards, fire-island | Rename | home, More, End the game | Confirm
        """
    async with launch(size=size) as finger:
        marked = []
        async for _ in tour.stops(finger, route):
            await check_sheet(finger)
            marked.append(finger.rows[0].startswith("P"))
        await finger.tap("New game")
        assert marked == [False, *[True] * 9] and not finger.rows[0].startswith("P")


@pytest.mark.parametrize("size", SIZES[:2], ids=str)
@pytest.mark.parametrize("players", [4, 6, 8])
@pytest.mark.parametrize(("prepare", "deeds"), [(tour.gay_monopoly, 28), (tour.oneupmanship, 4)])
async def test_the_whole_table_fits_the_primary_sizes(size, players, prepare, deeds, tmp_path):
    async with launch(prepare(tmp_path, tour.NAMES[:players]), size) as finger:
        position = finger.sheet.position
        assert len(position.box.deeds) == deeds and "▼" not in finger.controls
        assert {
            *position.box.deeds,
            *position.box.tables["companies"],
            *position.players,
        } <= finger.controls.keys()
        assert all(f"▌ {name[0]} {name} " in finger.text for name in tour.NAMES[:3])


@pytest.mark.parametrize("prepare", [tour.gay_monopoly, tour.oneupmanship])
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.long
async def test_taps_at_random_never_crash_or_unbalance_the_books(prepare, seed, tmp_path):
    chance, path = random.Random(seed), prepare(tmp_path, ["Ann", "Bo", *AWKWARD_NAMES[:3]])
    async with launch(path, SIZES[seed]) as finger:
        first = finger.app.session.table.head.number
        for _ in range(500):
            names = [name for name in finger.controls if name not in ("Start screen", "New game", "Rematch")]
            # Digits are most of a keypad, so without a nudge nothing would ever be committed.
            weights = [
                0.2 if cell.repeats else 1 + cell.commits for cell in (finger.controls[n].cell for n in names)
            ]
            await finger.press(chance.choices(names, weights)[0])
            check_page(finger)
            assert "damaged" not in finger.text
        with finger.saved() as table:
            assert table.faults() == [] and table.head.number > first + 3


@pytest.mark.parametrize("game", [GM, OU])
@pytest.mark.parametrize("bare", [False, True])
def test_no_sentence_that_an_action_can_say_has_a_word_of_ours(game, bare):
    chance, found = random.Random(5), {}
    table = new_table(game, box=shipped_box(game) if bare else None)
    for _ in range(1500):
        try:
            entry = table.act(*move(chance, table), override=chance.random() < 0.6)
            said = [entry.description, *entry.overridden, *(label for label, _ in entry.working)]
        except Needs as needs:
            said = [needs.label]
        except Unanswered:  # a screen asks the question instead
            continue
        except NotPosted as refusal:
            said = [str(refusal)]
        found |= {words[0]: text for text in said if (words := jargon_in(text, table.position))}
    assert found == {}


def test_the_search_for_our_words_finds_them():
    position = new_table(OU).position
    for text in ("cataldo has 39", "use buy-shares", "level=…", "debt:player-2", "cvc.price", "try --game"):
        assert jargon_in(text, position)
