"""Takes the manual's pictures from the real app in Chromium: python -m tools.pictures"""

import asyncio
import io
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from banker.engine.game import Game
from banker.games.catalogue import GAMES
from banker.saves.practice import practice_game
from screens.app import BankerApp
from tests.support.browser import CHROMIUM, QUIET, Tablet
from tests.support.server import Serving

DOCS = Path(__file__).parents[1] / "docs" / "pictures"
PHONE = (390, 900)


@contextmanager
def serving(*game: Path) -> Iterator[Serving]:
    server = Serving(*game)
    try:
        yield server
    finally:
        server.stop()


def picture(device: Tablet) -> Image.Image:
    device.page.wait_for_timeout(800)
    return Image.open(io.BytesIO(device.page.screenshot())).convert("RGB")


def keep(name: str, image: Image.Image) -> None:
    image.quantize(128).save(DOCS / f"{name}.png", optimize=True)


def first_evening(browser: Browser) -> None:
    with serving() as server:
        tablet = Tablet(browser, server.banker)
        tablet.tap("New game", "+ Jeep", "+ Teddy Bear", "+ Blow Drier")
        keep("new-game", picture(tablet))
        tablet.tap("Start", "+$203", "Jeep")
        keep("first-turn", picture(tablet))
        tablet.tap("Castro Street", "Red", "3", "2", "3", "0", "Next")
        keep("deed-card", picture(tablet))


def practice(browser: Browser, game: Game) -> Image.Image:
    """Returns a wallet."""
    with serving(practice_game(game)) as server:
        tablet, phone = Tablet(browser, server.banker), Tablet(browser, server.players, PHONE)
        tablet.sees("Undo")
        keep(game.id, picture(tablet))
        phone.page.get_by_role("button").nth(1).tap()
        tablet.press("Let in")
        wallet = picture(phone)
        if not game.prices_title:
            (small := Tablet(browser, server.banker, (390, 720))).sees("Undo")
            keep("phone", picture(small))
        if game.prices_title:
            tablet.press("Red, $")
            keep("spaces", picture(tablet))
            tablet.press("ACME, +3")
            keep("landing", picture(tablet))
            tablet.tap("buy 50", "player-1", "meeting acme -1", "6")
            keep("moment", picture(tablet))
        else:
            tablet.tap("More", "End the game", "Confirm")
            keep("ending", picture(tablet))
            evening = Image.open(tablet.save("Share picture")).convert("RGB")
            keep("evening", evening.resize((evening.width * 4 // 9, evening.height * 4 // 9)))
        return wallet


async def _terminal_screen(path: Path) -> str:
    app = BankerApp(path)
    async with app.run_test(size=(100, 34)) as pilot:
        await pilot.pause()
        return app.export_screenshot(title="banker")


def terminal(browser: Browser, screen: str) -> None:
    page = browser.new_page(viewport={"width": 1000, "height": 600})
    page.route("https://**", lambda route: route.abort())  # the drawing names a font on the web
    page.set_content(
        f"<style>body {{ margin: 0 }} text {{ font-family: 'DejaVu Sans Mono' }}</style>{screen}"
    )
    keep("terminal", Image.open(io.BytesIO(page.locator("svg").screenshot())).convert("RGB"))


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(BANKER_HOME=home, COLORTERM="truecolor")
        screen = asyncio.run(_terminal_screen(practice_game(list(GAMES.values())[-1])))
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        os.environ["BANKER_HOME"] = home
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        terminal(browser, screen)
        first_evening(browser)
        wallets = Image.new("RGB", (2 * PHONE[0] + 20, PHONE[1]), "white")
        for index, game in enumerate(GAMES.values()):
            wallets.paste(practice(browser, game), (index * (PHONE[0] + 20), 0))
        keep("wallets", wallets)


if __name__ == "__main__":
    main()
