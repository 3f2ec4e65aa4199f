"""Fingers, the keyboard and the browser's own settings on the page, judged by what the ledger then holds."""

import pytest
from playwright.sync_api import expect

from banker.storage import data_folder
from banker.table import Table
from tests.support.browser import Tablet
from tests.support.finger import saved_game
from tests.support.games import GM, new_table, play

SALARIES = 25  # enough for History to scroll
SCROLLED = "document.querySelector('#panel .scroller').scrollTop"


@pytest.fixture
def path(tmp_path):
    play(table := new_table(GM), "salary player=Cy\n" * SALARIES)
    return saved_game(table, tmp_path)


@pytest.fixture
def tablet(browser, serve, path):
    tablet = Tablet(browser, serve(path).banker)
    yield tablet
    assert tablet.errors == []


def posted(path):
    with Table.open(path) as table:
        return [entry.description for entry in table.entries()[1 + SALARIES :]]


def drag(tablet, *fingers, steps=8):
    """Each finger is where it lands and where it lifts."""

    def at(share):
        places = ([a + share * (b - a) for a, b in zip(*finger, strict=True)] for finger in fingers)
        return enumerate(places)

    tablet.touch("Start", *at(0))
    for step in range(1, steps + 1):
        tablet.touch("Move", *at(step / steps))
    tablet.touch("End")


def test_sliding_overlapping_and_fast_taps_all_count_in_order_and_a_double_tap_posts_once(tablet, path):
    tablet.tap("Ann", "Bo")
    (x, y), two, three, rent = map(tablet.point, ("1", "2", "3", "Rent"))
    drag(tablet, ((x, y), (x + 22, y + 22)), steps=1)
    tablet.roll(two, three)
    tablet.drum(three, rent, rent)
    tablet.sees("Ann paid Bo $1,233 rent")
    tablet.tap("Bo", "Ann", "4", "Rent")
    salary = tablet.point("salary player-1")
    tablet.drum(salary, salary)
    tablet.tap("History")
    assert posted(path) == ["Ann paid Bo $1,233 rent", "Bo paid Ann $4 rent", "Ann drew $203 salary"]


def test_a_held_button_looks_pressed_and_a_finger_outlasts_a_redraw_but_not_its_sheet(tablet, path):
    page, point = tablet.page, tablet.point("salary player-1")
    clip = {"x": point[0] - 15, "y": point[1] - 15, "width": 30, "height": 30}
    before = page.screenshot(clip=clip)
    tablet.touch("Start", (0, point))
    assert page.screenshot(clip=clip) != before
    tablet.touch("Cancel")
    expect(page.locator(".pressed")).to_have_count(0)

    tablet.touch("Start", (0, tablet.point("Ann")), at=0)
    with Table.open(path) as elsewhere:
        play(elsewhere, "salary player=Ann")
    tablet.sees("$1,673")
    tablet.touch("End", at=0.1)
    tablet.tap("Bo", "5")

    tablet.touch("Start", (0, tablet.point("Rent")), at=0)
    with tablet.changing():
        page.keyboard.press("Escape")
    page.keyboard.type("136")  # the same button, on a sheet that pays Cy
    tablet.sees("$6")
    tablet.touch("End", at=0.1)
    page.keyboard.type("7")
    tablet.sees("$67")
    assert posted(path) == ["Ann drew $203 salary"]


def test_a_swipe_scrolls_a_list_and_a_pinch_zooms_and_neither_taps(tablet, path):
    page = tablet.page
    tablet.tap("History")
    (x, y), sheet = tablet.point(f"entry {SALARIES - 4}"), page.get_attribute("#sheet", "data-sheet")
    for distance in (30, 300):  # the first is short enough for a tap, had the list not moved
        top = page.evaluate(SCROLLED)
        drag(tablet, ((x, y), (x, y - distance)))
        tablet.until(lambda top=top: page.evaluate(SCROLLED) > top)
    assert page.evaluate("visualViewport.scale") == 1 and page.get_attribute("#sheet", "data-sheet") == sheet
    tablet.tap("Back")
    (left, y), (right, _) = map(tablet.point, ("salary player-1", "salary player-2"))
    drag(tablet, ((left, y), (left - 120, y)), ((right, y), (right + 120, y)))
    tablet.until(lambda: page.evaluate("visualViewport.scale") > 1.2)
    page.keyboard.press("m")
    tablet.sees("Export")
    assert posted(path) == []


def test_a_payment_covers_no_control_and_a_tap_behind_a_panel_only_closes_it(tablet, path):
    covered = """() => [...document.querySelectorAll("#page button")].filter((button) => {
        const { x, y, width, height } = button.getBoundingClientRect();
        return !button.contains(document.elementFromPoint(x + width / 3, y + height / 2));
    }).length"""
    tablet.tap("salary player-1")
    assert tablet.page.evaluate(covered) == 0
    salary = tablet.point("salary player-3")
    tablet.tap("Bo", "Ann", "5")
    expect(tablet.page.locator(".after")).to_have_text(["after this $1,678", "after this $1,465"])
    tablet.page.touchscreen.tap(*salary)
    expect(tablet.page.locator("#panel")).to_be_hidden()
    tablet.tap("Bo", "Ann", "5", "Rent")
    assert posted(path) == ["Ann drew $203 salary", "Bo paid Ann $5 rent"]


def test_names_are_typed_in_any_script_and_outlast_a_redraw_and_a_reload(tablet, path):
    page, field = tablet.page, tablet.page.get_by_role("textbox")
    tablet.tap("More", "Players", "Join")
    page.keyboard.insert_text("שר")
    tablet.fingers.send("Input.imeSetComposition", {"text": "ה", "selectionStart": 1, "selectionEnd": 1})
    with Table.open(path) as elsewhere:
        play(elsewhere, "salary player=Ann")
    expect(page.get_by_role("log")).to_contain_text("Ann drew")
    tablet.turn((820, 1180))
    expect(field).to_be_focused()
    page.keyboard.insert_text("ה")  # which ends the composition, if that is still going on
    expect(field).to_have_value("שרה")
    tablet.tap("Done")
    tablet.tap("More", "Players", "Join")
    page.keyboard.insert_text("👩‍👩‍👧 J")
    page.reload()
    expect(field).to_be_focused()
    page.keyboard.type("o\n")
    tablet.sees("Undo")
    with Table.open(path) as table:
        assert [table.position.name(player) for player in table.position.players][-2:] == ["שרה", "👩‍👩‍👧 Jo"]


def test_a_payment_by_keyboard_alone(tablet, path):
    keyboard = tablet.page.keyboard

    def press(name, key):
        for _ in range(60):
            keyboard.press("Tab")
            if tablet.page.evaluate("document.activeElement.name") == name:
                with tablet.changing():
                    return keyboard.press(key)
        return pytest.fail(f"Tab never reaches {name}")

    tablet.sees("Ann")
    press("player-1", "Enter")
    press("player-2", "Space")
    keyboard.type("129")
    keyboard.press("Backspace")
    press("Rent", "Enter")
    keyboard.type("237\n")  # by the players' numbers, and the sheet's main button
    tablet.until(lambda: len(posted(path)) == 2)
    assert posted(path)[0] == "Ann paid Bo $12 rent" and posted(path)[1].startswith("Bo paid Cy $7")


def test_text_follows_the_browsers_size_and_the_sheet_is_laid_out_again(tablet, path):
    def seen():
        more = tablet.page.locator('[name="More"] b')
        size = more.evaluate("(words) => parseFloat(getComputedStyle(words).fontSize)")
        return size, tablet.page.get_attribute("#sheet", "data-size")

    tablet.sees("Ann")
    before, layout = seen()
    with tablet.changing():
        tablet.fingers.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    assert seen()[0] > 1.7 * before and (layout, seen()[1]) == ("wide", "narrow")
    tablet.tap("Ann", "Bo", "5", "Rent")
    assert posted(path) == ["Ann paid Bo $5 rent"]


def test_the_keyboard_focus_returns_with_its_sheet_and_forward_is_not_back(tablet):
    page = tablet.page
    tablet.sees("Ann")
    page.locator("[name=Worth]").focus()
    page.keyboard.press("Enter")
    tablet.sees("Standings")
    page.keyboard.press("Escape")
    expect(page.locator("[name=Worth]")).to_be_focused()
    tablet.tap("More", "Export")
    page.go_back()
    tablet.sees("Rare cases")
    page.go_forward()
    tablet.tap("Ledger")
    tablet.sees("Trial balance")


def test_a_name_is_focused_inside_its_tap_and_confirming_a_candidate_does_not_enter_it(tablet):
    page = tablet.page
    tablet.tap("More", "Players")
    page.evaluate(
        """() => addEventListener("touchend", () => (window.focused = document.activeElement.tagName))"""
    )
    tablet.tap("Join")
    assert page.evaluate("focused") == "INPUT"
    expect(field := page.locator("#panel input")).to_be_focused()
    page.keyboard.type("Di")
    field.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
    page.keyboard.type("ana\n")
    tablet.sees("Diana joined")


def test_light_or_dark_follows_the_device_until_the_banker_chooses(tablet):
    root = tablet.page.locator("html")
    for scheme, look in (("dark", ""), ("light", "day")):
        tablet.page.emulate_media(color_scheme=scheme)
        tablet.until(lambda look=look: (root.get_attribute("class") or "") == look)
    tablet.tap("More", "Daylight")
    for scheme in ("dark", "light"):
        tablet.page.emulate_media(color_scheme=scheme)
    tablet.tap("Back")
    assert not root.get_attribute("class") and data_folder.preference("daylight") is False
