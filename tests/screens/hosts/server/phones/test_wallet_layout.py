"""How the wallet and the display look in Chromium, with ordinary names and with the longest."""

import random

import pytest
from playwright.sync_api import expect

from banker.saves.practice import play_on
from banker.storage.boxes import invented_box
from screens.sheets.games.known import SCREENS
from tests.support.browser import NARROW, PHONE, SIDEWAYS, Tablet
from tests.support.finger import saved_game
from tests.support.games import GM, OU, new_table, play

TELEVISION = (1920, 1080)
ORDINARY = ["Ann", "Bo", "Cy", "Teddy Bear"]
LONG = ["Maximiliana Featherstone", "Wolfeschlegelsteinhausen", "Bartholomew Montgomery", "W" * 24]
LONG += [
    "Mary-Margaret O'Sullivan",
    "Stiletto Heel the Second",
    "عبد الرحمن بن محمد",
    "Christopher Worthington",
]

FAULTS = """() => {
    const faults = [], root = document.documentElement;
    const part = document.querySelector("dialog[open]") ?? document.querySelector("main");
    const boxes = (node, start, end) => {
        const range = new Range();
        range.setStart(node, start);
        range.setEnd(node, end);
        return [...range.getClientRects()];
    };
    const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode()); ) {
        const element = node.parentElement, text = node.data;
        if (!text.trim() || !element.checkVisibility()) continue;
        if (parseFloat(getComputedStyle(element).fontSize) < 14) faults.push(`small text: ${text}`);
        const frame = element.closest(".figure, button, article, section, form").getBoundingClientRect();
        const outside = ({ left, right, top, bottom }) =>
            left < frame.left - 1 || right > frame.right + 1 ||
            (top + bottom) / 2 < frame.top || (top + bottom) / 2 > frame.bottom;
        if (boxes(node, 0, text.length).some(outside)) faults.push(`cut: ${text}`);
        for (const { 0: figure, index } of text.matchAll(/\\$[\\d,]*\\d/g)) {
            const lines = new Set(boxes(node, index, index + figure.length).map(({ top }) => top));
            if (lines.size > 1) faults.push(`broken figure: ${figure}`);
        }
    }
    for (const target of part.querySelectorAll("button, a, summary, select, .tick, :not(.tick) > input")) {
        const { width, height } = target.getBoundingClientRect();
        const small = target.checkVisibility() && Math.min(width, height) < 43.99;
        if (small) faults.push(`small target: ${target.outerHTML}`);
    }
    for (const icon of document.querySelectorAll(".icon"))
        if (getComputedStyle(icon).maskImage === "none") faults.push(`undrawn icon: ${icon.dataset.icon}`);
    if ([root, part].some((one) => one.scrollWidth > one.clientWidth)) faults.push("sideways scroll");
    if (root.id === "display" && root.scrollHeight > root.clientHeight) faults.push("needs a scroll");
    return faults;
}"""


def evening(game, names, folder):
    table = new_table(game, *names, box=invented_box(game))
    play_on(table, 120, random.Random(3))
    if names is LONG:
        for player in table.position.players:
            table.act("pay", {"from": "bank", "to": player, "amount": 8_888_888})
        if game == OU:
            table.act("pay", {"from": "player-2", "to": "kitty", "amount": 1_234_567})
            table.act("buy-shares", {"player": "player-1", "company": "acme", "count": 30_000})
        play(table, f'pay from=bank to="{names[0]}" amount=1000000\nundo')
    return saved_game(table, folder)


def assert_sound(device, *sizes):
    for width, height in sizes:
        device.page.set_viewport_size({"width": width, "height": height})
        assert device.page.evaluate(FAULTS) == [], f"at {width}×{height}"


@pytest.mark.parametrize("names", [ORDINARY, LONG], ids=["ordinary", "long"])
@pytest.mark.parametrize("game", [GM, OU])
def test_nothing_is_small_or_cut_on_a_wallet_or_the_display(game, names, browser, serve, tmp_path):
    server = serve(evening(game, names, tmp_path))
    banker, phone = Tablet(browser, server.banker), Tablet(browser, server.players, NARROW)
    display = Tablet(browser, server.players.replace("players", "board"))
    expect(display.page.locator("#players .heading")).to_contain_text(names)
    for size in (TELEVISION, SIDEWAYS):
        assert_sound(display, size)
        display.page.wait_for_function("document.documentElement.scrollHeight <= innerHeight")

    page = phone.page
    for next_tap in (page.get_by_role("button", name=names[0], exact=True), page.locator(".waiting")):
        expect(next_tap).to_be_visible()
        assert_sound(phone, PHONE, NARROW)
        next_tap.tap()
    banker.press("Let in")
    page.get_by_role("button", name="Pay someone").tap()
    page.get_by_label("How much").fill("1234567" if names is LONG else "50")
    for choice in page.locator("dialog select").all():
        choice.select_option(index=1)
    expect(page.locator("#quote .figure")).to_be_visible()
    assert_sound(phone, PHONE, NARROW)
    page.get_by_role("button", name="Send the request").tap()
    expect(page.get_by_role("button", name="Withdraw")).to_be_visible()
    page.get_by_text("Offer a trade").tap()
    assert_sound(phone, PHONE, NARROW)
    page.get_by_role("button", name=f"Trade · {names[1]}").tap()
    expect(page.locator("dialog")).to_be_visible()
    assert_sound(phone, PHONE, NARROW)
    assert phone.errors == display.errors == []


def test_they_follow_the_devices_light_or_dark_and_its_text_size(browser, serve, tmp_path):
    server, palette = serve(saved_game(new_table(OU), tmp_path)), SCREENS[OU].palette
    for url in (server.players, server.players.replace("players", "board")):
        device = Tablet(browser, url, PHONE)
        for scheme, shades in (("dark", palette.night), ("light", palette.day)):
            device.page.emulate_media(color_scheme=scheme)
            colour = f"rgb{tuple(bytes.fromhex(shades.page[1:]))}"
            expect(device.page.locator("body")).to_have_css("background-color", colour)
        expect(device.page.locator("main h1")).to_have_css("font-size", "16px")
        device.fingers.send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
        expect(device.page.locator("main h1")).to_have_css("font-size", "24px")
