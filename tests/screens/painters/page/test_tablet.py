"""The app in Chromium, by emulated touch."""

import io
import re

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import Error, expect
from rich.console import Console

from banker.reports.statement import player_text
from banker.storage import remembered_boxes
from banker.table import Table
from exports import formats
from screens.hosts.server import startup
from tests.support import tour
from tests.support.browser import CHROMIUM, NO_GPU, PHONE, QUIET, SIDEWAYS, SKIP, UPRIGHT, Tablet
from tests.support.finger import saved_game
from tests.support.games import DATA, GM, OU, box_of, cash, new_table, play
from tests.support.hosting import switched_on


def saved_cash(path):
    with Table.open(path) as table:
        return cash(table)


def decoded(page):
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(page.screenshot())))
    return code.bytes.decode()


def test_gay_monopoly_by_touch_through_a_reload_and_a_restart(browser, serve, tmp_path):
    size = UPRIGHT
    path = saved_game(new_table(GM, "Ann", "<b>Bo</b>"), tmp_path)
    server = serve(path)
    tablet, phone = Tablet(browser, server.banker, size), Tablet(browser, server.players, PHONE)
    phone.page.get_by_label("Only look").check()
    phone.page.get_by_role("button", name="<b>Bo</b>").tap()
    expect(phone.page.locator("#money .figure")).to_have_text("$1,470")

    tablet.tap("Ann", "<b>Bo</b>")
    one, zero, rent = map(tablet.point, ("1", "0", "Rent"))
    for point in (one, zero, zero, zero, rent, rent):
        tablet.page.touchscreen.tap(*point)
        tablet.page.wait_for_timeout(80)
    tablet.sees("Ann paid <b>Bo</b> $1,000 rent")
    expect(phone.page.locator("#money .figure")).to_have_text("$2,470")
    expect(phone.page.get_by_role("listitem").first).to_contain_text("Ann paid <b>Bo</b> $1,000 rent")

    tablet.page.reload()
    tablet.tap("Ann", "Fire Island")
    tablet.sees("Ann bought Fire Island")
    server.stop()
    notices = (tablet.page.locator("#status"), phone.page.locator("#trouble"))
    for notice in notices:
        expect(notice).to_contain_text("Reconnecting")
    tablet.page.set_viewport_size({"width": 500, "height": 400})  # which must not uncover the sheet
    tablet.page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")
    expect(tablet.page.locator("#status")).to_contain_text("Reconnecting")
    tablet.page.set_viewport_size({"width": size[0], "height": size[1]})
    serve(port=server.port)
    for notice in notices:
        expect(notice).to_be_hidden()
    tablet.tap("+$203", "More", "Export", "Other formats")
    assert "Ann drew $203 salary" in tablet.save("CSV").read_text(encoding="utf-8")
    assert saved_cash(path) == [263, 2470]
    assert all(url.startswith(f"{server.origin}/") for url in tablet.requests + phone.requests)
    assert tablet.errors + phone.errors == []


def test_oneupmanship_on_two_tabs_and_through_a_rotation(browser, serve, tmp_path):
    size = SIDEWAYS
    path = saved_game(new_table(OU), tmp_path)
    server = serve(path)
    tablet, other = Tablet(browser, server.banker, size), Tablet(browser, server.banker, size)
    other.sees("ACME")
    tablet.tap("Bo", "company acme 3 9", "Max:")
    other.sees("Bo bought 138 ACME shares at $36")
    other.context.close()
    for width, height in (size, size[::-1]):
        if (width, height) != size:
            tablet.turn((width, height))
        tablet.tap("+$1,000")
        assert tablet.page.get_attribute("#sheet", "data-size") == ("wide" if width > height else "upright")
    tablet.until(lambda: saved_cash(path) == [7000, 32, 5000])
    assert (
        tablet.page.evaluate("document.activeElement.id") == "sheet"
    )  # and no button, which would take Enter
    tablet.page.keyboard.press("Control+z")
    tablet.until(lambda: saved_cash(path) == [6000, 32, 5000])
    assert all(url.startswith(f"{server.origin}/") for url in tablet.requests)


def test_a_rotation_a_reload_and_a_dropped_connection_all_return_to_the_half_typed_sheet(
    browser, serve, tmp_path
):
    tablet = Tablet(browser, serve(path := saved_game(new_table(GM), tmp_path)).banker)
    tablet.page.add_init_script(
        "window.WebSocket = class extends WebSocket { send(x) { super.send(x); window.line = this } }"
    )
    tablet.tap("Ann", "Bo", "1")
    tablet.page.reload()
    tablet.tap("2")
    tablet.page.evaluate("line.close()")
    expect(tablet.page.locator("#status")).to_contain_text("Reconnecting")
    tablet.tap("3")
    tablet.turn(UPRIGHT)
    assert tablet.page.evaluate("Boolean(window.line)"), "the page was loaded again"
    tablet.tap("Rent")
    tablet.until(lambda: saved_cash(path) == [1347, 1593, 1470])
    tablet.tap("More", "New game", "New name")
    tablet.page.keyboard.type("Zo")
    tablet.sees("Zo")
    tablet.turn(SIDEWAYS)
    tablet.page.keyboard.type("e\n")
    tablet.tap("Done")
    tablet.sees("Start")
    tablet.sees("Zoe")
    tablet.page.keyboard.press("Escape")  # by itself, with no later key to push it through
    tablet.until(lambda: "Zoe" not in tablet.text)


def test_a_screen_reader_can_bank_by_labelled_buttons_and_hears_each_entry(browser, serve, tmp_path):
    tablet = Tablet(browser, serve(path := saved_game(new_table(GM), tmp_path)).banker)
    page = tablet.page
    for label in ("Salary · Ann, +$203", "Ann, $1,673", "Bo, $1,470", "4", "Rent"):
        button = page.get_by_role("button", name=re.compile(f"^{re.escape(label)}($|,)"))
        with tablet.tapping(button):
            button.evaluate("button => button.click()")
        if heard := {"Ann, $1,673": "Now tap who is paid", "4": "$4"}.get(label):
            expect(page.locator("#said")).to_contain_text(heard)
    expect(page.get_by_role("log").locator("p")).to_have_text(["Ann drew $203 salary", "Ann paid Bo $4 rent"])
    box, (x, y) = page.get_by_role("button", name="Bo, $1,474").bounding_box(), tablet.point("Bo")
    assert 0 < x - box["x"] < box["width"] and 0 < y - box["y"] < box["height"]
    with tablet.tapping(more := page.get_by_role("button", name="More")):
        more.click()  # a mouse
    tablet.tap("Help")
    expect(page.locator("#said")).to_have_text("Help: Gay Monopoly")
    expect(page.locator("#sheet")).to_contain_text("Tap who, then what")
    assert saved_cash(path) == [1669, 1474, 1470]


def test_on_a_home_network_the_report_opens_as_a_page_and_files_come_and_go(
    chromium, serve, tmp_path, request
):
    play(table := new_table(GM), "pay from=Bo to=bank amount=500")
    server = serve(saved_game(table, tmp_path))
    # To the browser this name is not loopback, so it is as wary as it would be over Wi-Fi.
    mapped = "--host-resolver-rules=MAP banker.test 127.0.0.1"
    browser = chromium.launch(executable_path=CHROMIUM, args=[*QUIET, *NO_GPU, mapped, "--no-proxy-server"])
    request.addfinalizer(browser.close)
    tablet = Tablet(browser, server.banker.replace("127.0.0.1", "banker.test"))
    tablet.tap("+$203", "More", "Export", "Report")
    expect(tablet.page.frame_locator("iframe").locator("body")).to_contain_text("Ann drew $203 salary")
    tablet.follow_report_link()
    tablet.answer("Close")
    carried = tablet.save("Game file")
    assert "choose Keep" in tablet.page.locator("dialog p").text_content() and saved_cash(carried)[0] == 1673
    tablet.tap("Back", "Start screen")
    tablet.open_file(DATA / "boxes/oneupmanship.toml")
    tablet.tap("Use it", "Done")
    assert remembered_boxes.remembered_box(OU).flat == box_of(OU).flat
    with (huge := tmp_path / "huge.db").open("wb") as file:
        file.truncate(120_000_001)
    tablet.open_file(huge)
    expect(tablet.page.locator("dialog")).to_contain_text("huge.db is past the limit of 120 MB")


def test_a_network_that_goes_quiet_is_noticed_though_the_clock_is_put_back(browser, serve, tmp_path):
    server = serve(path := saved_game(new_table(GM), tmp_path))
    tablet = Tablet(browser, server.banker)
    tablet.sees("Ann")
    with server.frozen():
        tablet.page.evaluate("{ const now = Date.now; Date.now = () => now() - 3600_000; }")
        tablet.page.evaluate(SKIP, 10_000)  # and the silence is long enough
        expect(tablet.page.locator("#status")).to_contain_text("Reconnecting")
    expect(tablet.page.locator("#status")).to_be_hidden()
    tablet.tap("+$203")
    tablet.until(lambda: saved_cash(path)[0] == 1673)


def test_a_page_of_another_release_reloads_itself_once_and_never_in_a_loop(browser, serve, tmp_path):
    server, context = serve(saved_game(new_table(GM), tmp_path)), browser.new_context(has_touch=True)
    stale = [True]  # for each load to come, whether it gets the other release's page

    def link(route):
        script = route.fetch().text()
        other = script.replace('PAGE_VERSION = "', 'PAGE_VERSION = "other ')
        route.fulfill(body=other if stale and stale.pop() else script, content_type="text/javascript")

    def count(part):
        return sum(part in url for url in tablet.requests)

    context.route("**/link.js", link)
    tablet = Tablet(context, server.banker)
    tablet.sees("Ann")
    assert count("link.js") == 2
    stale += [True] * 9
    tablet.requests.clear()
    tablet.page.reload()
    tablet.until(lambda: count("/ws?") >= 3)
    assert count("link.js") == 2
    expect(tablet.page.locator("#status")).to_contain_text("Start banker serve again")


def test_the_apps_codes_decode_and_a_phone_gets_the_report(browser, serve, tmp_path):
    path = tour.gay_monopoly(tmp_path, ["Zoë 李", "Bo"])
    server = serve(path)
    tablet = Tablet(browser, server.banker)
    tablet.tap("More", "Phones", "Players' code")
    tablet.sees("This link")
    assert decoded(tablet.page) == server.players
    tablet.tap("Back", "Back", "Rare cases", "Statement")
    tablet.sees("Statement 1 of")
    with Table.open(path) as table:
        assert decoded(tablet.page) == "\n".join(
            ["Banker statement", *player_text(table.position, "player-1")]
        )
    tablet.tap("Back", "Back", "End the game", "Confirm", "To a phone")
    tablet.sees("This link")
    assert "Zoë 李</bdi> won" in browser.new_context().request.get(decoded(tablet.page)).text()


def test_the_terminals_code_decodes(browser):
    url = tour.SERVED
    console = Console(record=True, file=io.StringIO(), width=80)
    startup.print_code(url, console)
    page = browser.new_page()
    page.set_content(
        console.export_html(inline_styles=True) + "<style>html{background:#111}pre{line-height:1.15}</style>"
    )
    assert decoded(page) == url


@pytest.mark.parametrize("prepare", [tour.gay_monopoly, tour.oneupmanship])
def test_the_report_fits_a_phone_and_loads_nothing(prepare, browser, tmp_path):
    with Table.open(prepare(tmp_path, ["W" * 24, "<script>", "李"])) as table:
        url = formats.save_in(table, "html").as_uri()
    phone = Tablet(browser, url, PHONE)
    assert phone.page.evaluate("document.documentElement.scrollWidth") == PHONE[0]
    assert phone.requests == [url]


def test_with_cookies_and_storage_blocked_it_plays_through_a_reload_and_a_back(chromium, serve, tmp_path):
    (profile := tmp_path / "profile/Default").mkdir(parents=True)
    (profile / "Preferences").write_text('{"profile": {"default_content_setting_values": {"cookies": 2}}}')
    server = serve(path := saved_game(new_table(GM), tmp_path))
    with switched_on(chromium, profile.parent, server.banker) as tablet:
        with pytest.raises(Error, match="SecurityError"):
            tablet.page.evaluate("sessionStorage.length")
        tablet.tap("Ann", "Bo", "1")
        tablet.page.reload()
        tablet.tap("2", "Rent", "More")
        tablet.page.evaluate("history.back()")
        tablet.sees("Ann paid Bo $12 rent")
    assert saved_cash(path) == [1458, 1482, 1470]
