"""Every sheet on the page, in Chromium: legible, big enough to tap, whole, and clear of its neighbours."""

import io
import itertools

import pytest
from PIL import Image
from playwright.sync_api import expect

from banker.storage.boxes import invented_box
from screens.sheets.base.progress import ProgressSheet
from screens.sheets.base.sheet import Sheet
from screens.sheets.books.ledger_view import LedgerSheet
from screens.sheets.home.final import FinalSheet
from screens.sheets.home.help_sheet import HelpSheet
from screens.sheets.setup.start import StartSheet
from tests.support import page_tour, tour
from tests.support.finger import saved_game
from tests.support.games import GM, new_table, play
from tests.support.page_tour import Banker, Tab

SIDEWAYS, UPRIGHT, SMALL_PHONE = (1024, 768), (820, 1180), (360, 640)
OTHER_SIZES = [(1180, 820), (1920, 1080), (844, 390), (744, 1133), (600, 960), (390, 844)]
GAMES = [tour.gay_monopoly, tour.oneupmanship]

BOXES = """(selector) => Object.fromEntries([...document.querySelectorAll(selector)].map(
    (one) => [one.name ?? one.textContent, one.getBoundingClientRect().toJSON()]))"""
SCROLLS = "(part) => front()[part].scrollHeight > front()[part].clientHeight"


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    host = page_tour.host_page(tmp_path_factory.mktemp("page"))
    yield host.url
    host.stop()


@pytest.fixture
def tab(browser, url):
    return Tab(browser, url, SIDEWAYS)


def kinds_of(base):
    for kind in base.__subclasses__():
        if kind.__module__.startswith("screens"):
            yield kind
            yield from kinds_of(kind)


def test_every_sheet_at_every_size(browser, url, tmp_path):
    """axe-core is slow, so it sees each kind of sheet once, and then samples of every theme's colours."""
    tabs = [Tab(browser, url, size) for size in (SIDEWAYS, UPRIGHT, SMALL_PHONE)]
    turns, views = itertools.cycle(itertools.product(tabs, (False, True))), {tab: {} for tab in tabs}
    met, samples, found = set(), page_tour.Samples(), []
    for stop in page_tour.stops(tmp_path, tour.LONGEST, tour.FORTUNE):
        samples.add(stop.banker.view(tabs[0].grid, daylight=True))
        for tab in tabs:
            samples.add(view := stop.banker.view(tab.grid))
            views[tab].setdefault(page_tour.likeness(view), (stop.name, view))
        if stop.kind not in met:
            met.add(stop.kind)
            tab, daylight = next(turns)
            tab.paint(stop.banker.view(tab.grid, daylight))
            found += [f"{tab.size} {stop.name}: {finding}" for finding in tab.axe_findings()]
    for tab in tabs:
        names, unlike = zip(*views[tab].values(), strict=True)
        for name, faults in zip(names, tab.faults_of(unlike), strict=True):
            found += [f"{tab.size} {name}: {fault}" for fault in faults]
    tab.resize((1024, 16000))  # so that no sample is scrolled out of sight
    for view in samples.views():
        tab.paint(view)
        assert not tab.page.evaluate(SCROLLS, "scroller")
        found += [f"on {view.colours['page']}: {finding}" for finding in tab.axe_findings()]
    assert not found, "\n".join(found)
    met.add(ProgressSheet)  # it will not stand still for a tour, so it has a test of its own
    assert set(kinds_of(Sheet)) <= {base for kind in met for base in kind.__mro__}


# Pages, which are for reading, and what has no game behind it.
NOT_OF_A_TURN = (FinalSheet, HelpSheet, LedgerSheet, StartSheet)
SHORT_LISTS = (LedgerSheet,)


@pytest.mark.parametrize("players", [2, 4, 8])
def test_every_sheet_of_a_turn_leaves_the_cash_in_view_and_none_leaves_a_blank_band(
    players, browser, url, tmp_path
):
    tabs, shown, found = [Tab(browser, url, size) for size in (SIDEWAYS, UPRIGHT)], [], []
    for stop in page_tour.stops(tmp_path, tour.NAMES[:players]):
        stack = stop.banker.app.session.stack
        of_a_turn = not any(isinstance(sheet, NOT_OF_A_TURN) for sheet in stack)
        shown.append((stop, of_a_turn, [stop.banker.view(tab.grid) for tab in tabs]))
    for at, tab in enumerate(tabs):
        results = tab.faults_of([views[at] for _, _, views in shown], "[coveredCash(), blankBand()]")
        for (stop, of_a_turn, _), (covered, band) in zip(shown, results, strict=True):
            if (covered and of_a_turn) or (band >= 1 / 3 and stop.kind not in SHORT_LISTS):
                found.append(f"{tab.size} {stop.name}: covers {covered}, blank for {band:.0%}")
    assert not found, "\n".join(found)
    assert sum(of_a_turn and bool(views[0].panel) for _, of_a_turn, views in shown) > 90


def test_the_checks_of_a_panel_find_their_faults(tab, tmp_path):
    with Banker(tour.gay_monopoly(tmp_path, tour.NAMES[:4])) as banker:
        banker.tap("player-1, Tax")
        tab.paint(banker.view(tab.grid))
    assert tab.page.evaluate("[coveredCash(), blankBand() < 0.1]") == [[], True] and tab.axe_findings() == []
    tab.page.add_style_tag(content="#panel { height: 90%; max-height: none }")
    assert tab.page.evaluate("[coveredCash().length, blankBand() > 0.5]") == [4, True]


BREAKAGES = {
    "small text": "small { font-size: 13px !important }",
    "small target": "button[name=Undo] { height: 43px; min-height: 0 !important }",
    "cut figure: $1,746": ".figure b { width: 2ch; white-space: normal !important }",
    "cut figure: $1,435": ".figure { max-width: 2rem; overflow: hidden }",
    "cut figure: $157": ".state > b { translate: 1rem }",
    "broken word: Undo": "button[name=Undo] .label { width: 2rem }",
    "cut text": ".strip { margin-left: -1rem }",
    "overlap: Undo and Redo": "button[name=Undo] { margin-right: -14px }",
    "overlap: +$203 and $1,435": ".cornered > :last-child { inset: 2rem auto auto 0 !important }",
    "sideways scroll": ".body { width: 120vw }",
    "color-contrast": ".label b { color: #555 }",
}


def test_each_check_finds_its_fault(tab, tmp_path):
    with Banker(tour.gay_monopoly(tmp_path, tour.NAMES[:4])) as banker:
        tab.paint(banker.view(tab.grid))
    assert tab.faults() + tab.axe_findings() == []
    for fault, css in BREAKAGES.items():
        style = tab.page.add_style_tag(content=css)
        found = tab.axe_findings() if fault == "color-contrast" else tab.faults()
        assert any(one.startswith(fault) for one in found), (fault, found)
        style.evaluate("(style) => style.remove()")


@pytest.mark.parametrize("prepare", GAMES)
def test_the_whole_board_fits_a_tablet_and_stays_still_when_a_player_is_chosen(tab, prepare, tmp_path):
    for players in (4, 6, 8):
        (folder := tmp_path / str(players)).mkdir()
        with Banker(prepare(folder, tour.NAMES[:players])) as banker:
            for size in (SIDEWAYS, UPRIGHT):
                tab.resize(size)
                tab.paint(banker.view(tab.grid))
                # The spaces take the place of Oneupmanship's whole board, and of its two lines of keys.
                still = "#page .head button" if prepare is tour.oneupmanship else "#page button"
                before = tab.page.evaluate(BOXES, still)
                assert not tab.page.evaluate(SCROLLS, "scroller"), (players, size)
                banker.tap("player-3")
                tab.paint(banker.view(tab.grid))
                after = tab.page.evaluate(BOXES, "#page button")
                moved = [name for name in before.keys() & after.keys() if before[name] != after[name]]
                assert "Cancel" in after and moved == [], (players, size)
                banker.tap("Cancel")


@pytest.mark.parametrize("prepare", GAMES)
def test_the_home_screen_and_the_keypad_on_other_screens_and_in_doubled_text(tab, prepare, tmp_path):
    screens = [(size, 16) for size in OTHER_SIZES] + [(SIDEWAYS, 32), (UPRIGHT, 32), ((390, 844), 32)]
    with Banker(prepare(tmp_path, tour.NAMES, tour.FORTUNE)) as banker:
        for taps in ("player-1", "player-2, #8888888"):
            banker.tap(taps)
            for size, text_size in screens:
                tab.resize(size, text_size)
                tab.paint(banker.view(tab.grid))
                assert tab.faults() == [], (taps, size, text_size)
                assert not tab.page.evaluate(SCROLLS, "root"), (taps, size, text_size)
    assert tab.page.evaluate("getComputedStyle(document.documentElement).fontSize") == "32px"


def test_no_word_of_a_deeds_name_is_broken_on_a_phone(tab, tmp_path):
    broken = """() => [...document.querySelectorAll(".strip .fitted")].flatMap(({ firstChild: name }) =>
        [...name.data.matchAll(/\\S+/g)].map(({ 0: word, index }) => {
            const range = new Range();
            range.setStart(name, index);
            range.setEnd(name, index + word.length);
            return [word, range.getClientRects().length > 1];
        }))"""
    with Banker(tour.gay_monopoly(tmp_path, tour.NAMES[:4])) as banker:
        for width in (360, 375, 390, 412):
            tab.resize((width, 740))
            tab.paint(banker.view(tab.grid))
            words = dict(tab.page.evaluate(broken))
            assert "Provincetown" in words and [word for word in words if words[word]] == [], width


def test_a_right_to_left_name_moves_no_word_around_it(tab, tmp_path):
    with Banker(tour.gay_monopoly(tmp_path, ["שרה", "דנה לוי", "👩‍👩‍👧 Jo"])) as banker:
        banker.tap("player-1, player-2, #35, Rent")
        tab.paint(banker.view(tab.grid))
    parts = tab.page.evaluate(BOXES, "button[name=History] b bdi")
    assert sorted(parts, key=lambda words: parts[words]["x"]) == ["שרה", "דנה לוי", "$35"]


def test_a_screen_reader_gets_one_heading(tab, tmp_path):
    heading = tab.page.get_by_role("heading", level=1)
    with Banker(tour.gay_monopoly(tmp_path, tour.NAMES[:4])) as banker:
        tab.paint(banker.view(tab.grid))
        assert heading.all_inner_texts() == ["Banker"]
        banker.tap("player-1, player-2")
        tab.paint(banker.view(tab.grid))
        assert heading.all_inner_texts() == ["Ann pays Bo"]


def test_a_panel_rises_briefly_unless_asked_to_keep_still_and_fills_a_screen_with_no_room(tab, tmp_path):
    style = "[getComputedStyle(byId('panel')).animationName, byId('panel').offsetTop]"
    with Banker(tour.gay_monopoly(tmp_path, tour.NAMES[:4])) as banker:
        banker.tap("player-1, player-2")
        for motion, size, animation in (("no-preference", SIDEWAYS, "rise"), ("reduce", (844, 390), "none")):
            tab.page.emulate_media(reduced_motion=motion)
            tab.resize(size)
            tab.paint(banker.view(tab.grid))
            name, top = tab.page.evaluate(style)
            assert name == animation and (top > 100 if size == SIDEWAYS else top <= 0)


@pytest.mark.parametrize(
    ("before", "taps", "control"),
    [
        ("bourbon-street", "+ westheimer-street", "+ cedar-springs-road"),
        ("player-1, Trade, player-2", "player-1 deed:studio-one", "player-2 cash"),
        ("player-1, Auction, castro-street", "raise 1 player-2", "raise 1 player-3"),
        ("player-1, player-2", "#9000", "5"),
    ],
)
def test_a_panels_controls_stay_still_as_it_is_filled_in(before, taps, control, tab, tmp_path):
    with Banker(tour.gay_monopoly(tmp_path, tour.NAMES[:4])) as banker:
        tops = []
        for script in (before, taps):
            banker.tap(script)
            tab.paint(banker.view(tab.grid))
            tops.append(tab.page.evaluate(BOXES, "#panel button")[control]["top"])
    assert abs(tops[0] - tops[1]) < 5


def test_a_phone_has_a_compact_strip_and_keeps_its_board_in_view(tab, tmp_path):
    in_view = """() => [...document.querySelectorAll("#page .body button")].filter((one) =>
        one.getBoundingClientRect().bottom <= front().scroller.getBoundingClientRect().bottom
    ).map((one) => one.name)"""
    sizes = "[...document.querySelectorAll('.player .figure b')].map((one) => getComputedStyle(one).fontSize)"
    tab.resize((390, 844))
    table = new_table(GM, *tour.NAMES[:6], box=invented_box(GM), show_worth="yes")
    play(table, "count holder=Ann item=cash total=1\ncount holder=Bo item=cash total=14235")
    with Banker(saved_game(table, tmp_path)) as banker:
        tab.paint(banker.view(tab.grid))
    assert len(set(tab.page.evaluate(sizes))) == 1 and len(tab.page.evaluate(in_view)) >= 18
    (folder := tmp_path / "other").mkdir()
    with Banker(tour.oneupmanship(folder, tour.NAMES[:4])) as banker:
        banker.tap("player-1")
        tab.paint(banker.view(tab.grid))
    assert "do-or-die" in tab.page.evaluate(in_view)


def test_forced_colours_and_an_automatic_dark_theme_leave_keys_an_edge_and_a_code_its_white(tab, tmp_path):
    corner = """() => { const { x, y } = document.querySelector(".qr svg").getBoundingClientRect();
        return { x: x + 2, y: y + 2, width: 2, height: 2 }; }"""
    with Banker(tour.gay_monopoly(tmp_path, tour.NAMES[:4])) as banker:
        banker.tap("More, Rare cases, Statement")
        tab.paint(banker.view(tab.grid, daylight=True))
    for forced in (False, True):
        tab.settings.send("Emulation.setAutoDarkModeOverride", {"enabled": not forced})
        tab.page.emulate_media(color_scheme="dark", forced_colors="active" if forced else "none")
        picture = Image.open(io.BytesIO(tab.page.screenshot(clip=tab.page.evaluate(corner))))
        assert picture.convert("L").getpixel((0, 0)) == 255
    expect(tab.page.locator("#panel [name=Next]")).to_have_css("border-top-width", "1px")


def test_a_pressed_button_looks_different_at_once_in_both_looks(tab, tmp_path):
    press = """(button) => {
        const look = () => ["filter", "translate"].map((name) => getComputedStyle(button)[name]);
        const before = look();
        button.classList.add("pressed");
        const changed = look().every((value, at) => value !== before[at]);
        button.classList.remove("pressed");
        return changed;
    }"""
    with Banker(tour.gay_monopoly(tmp_path, tour.NAMES[:4])) as banker:
        for daylight in (False, True):
            tab.paint(banker.view(tab.grid, daylight))
            for name in ("player-1", "fire-island", "Undo"):
                assert tab.page.locator(f'button[name="{name}"]').evaluate(press)


def test_a_forecast_on_the_tiles_hides_nothing_on_the_page_that_follows(tab, tmp_path):
    play(table := new_table(GM, "Ann", "Bo"), "pay from=Bo to=Ann amount=2000 reason=rent")
    with Banker(saved_game(table, tmp_path)) as banker:
        for taps in ("Debt", "Bankrupt", "Confirm"):
            banker.tap(taps)
            tab.paint(banker.view(tab.grid))
    assert tab.page.locator("#page [name^=player]:visible").count() == 2
