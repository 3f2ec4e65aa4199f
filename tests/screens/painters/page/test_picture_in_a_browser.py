"""The evening's picture, and the report's folded ledger, as a browser draws them."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from exports import formats
from tests.support import tour
from tests.support.browser import PHONE, Tablet
from tests.support.finger import saved_game
from tests.support.finished_game import finished
from tests.support.games import GM, OU, new_table, play

OUT_OF_PLACE = """() => {
    const frame = document.documentElement.getBoundingClientRect();
    const texts = [...document.querySelectorAll("text")].filter((text) => text.textContent);
    const boxes = texts.map((text) => text.getBoundingClientRect());
    const meet = (a, b) => a !== b && a.left < b.right && b.left < a.right && Math.abs(a.top - b.top) < 12;
    const misplaced = (box) =>
        box.left < 0 || box.right > frame.right || box.bottom > frame.bottom ||
        boxes.some((other) => meet(box, other));
    return texts.filter((_, at) => misplaced(boxes[at])).map((text) => text.textContent);
}"""


@pytest.mark.parametrize(("game", "names"), [(GM, tour.LONGEST), (OU, tour.NAMES[:2])], ids=["eight", "two"])
def test_no_text_leaves_the_picture_or_lies_on_another(game, names, browser, tmp_path):
    (path := tmp_path / "picture.svg").write_bytes(formats.render(finished(game, names), "svg"))
    assert Tablet(browser, path.as_uri()).page.evaluate(OUT_OF_PLACE) == []


def test_the_banker_and_a_wallet_each_get_it_as_a_png(browser, serve, tmp_path):
    server = serve(saved_game(finished(OU, ["Ann", "Bo"]), tmp_path))
    banker, phone = Tablet(browser, server.banker), Tablet(browser, server.players, PHONE)
    banker.tap("To a phone", "Back")
    phone.page.get_by_text("Share picture").tap()
    with phone.page.expect_download() as download:
        phone.page.get_by_role("link", name="Save").tap()
    for path in (banker.save("Share picture"), download.value.path()):
        with Image.open(path) as picture:
            assert (picture.format, picture.width) == ("PNG", 1080)
            assert picture.getpixel((5, 5))[:3] == (0x10, 0x38, 0x2A)
    assert banker.errors == phone.errors == []


def test_the_reports_ledger_is_folded_until_it_is_asked_for_linked_to_or_printed(browser, tmp_path):
    play(table := new_table(GM), "pay from=Ann to=Bo amount=60 reason=rent\nend")
    (path := tmp_path / "report.html").write_bytes(formats.render(table, "html"))
    page = Tablet(browser, path.as_uri(), PHONE).page
    entry, fold = page.locator("#entry-2"), page.get_by_text("Show all 3 entries")
    for show, hide in (
        (fold.tap, fold.tap),
        (lambda: page.emulate_media(media="print"), lambda: page.emulate_media(media="screen")),
    ):
        expect(entry).to_be_hidden()
        show()
        expect(entry).to_be_visible()
        hide()
    page.evaluate("scrollTo(0, 0)")
    page.get_by_role("link", name="entry 2").tap()
    expect(entry).to_be_in_viewport()


LEFT_OF = """(sentence, words) => words.map((word) => {
    const [range, at] = [new Range(), sentence.firstChild.data.indexOf(word)];
    range.setStart(sentence.firstChild, at);
    range.setEnd(sentence.firstChild, at + word.length);
    return range.getBoundingClientRect().left;
})"""


def test_a_right_to_left_name_moves_no_figure_in_the_report(browser, tmp_path):
    play(table := new_table(GM, "שרה", "דנה לוי"), 'pay from=שרה to="דנה לוי" amount=350 reason=rent')
    (path := tmp_path / "report.html").write_bytes(formats.render(table, "html"))
    page = Tablet(browser, f"{path.as_uri()}#entry-2").page
    places = page.locator("#entry-2 span").evaluate(LEFT_OF, ["שרה", "לוי", "דנה", "$350", "rent"])
    assert places == sorted(set(places))


def test_after_a_link_in_the_report_one_back_closes_it(browser, serve, tmp_path):
    play(table := new_table(GM), "pay from=Ann to=Bo amount=60 reason=rent")
    tablet = Tablet(browser, serve(saved_game(table, tmp_path)).banker)
    tablet.tap("More", "Export", "Report")
    tablet.follow_report_link()
    tablet.page.evaluate("history.back()")
    expect(tablet.page.locator("dialog")).to_be_hidden()
