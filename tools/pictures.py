"""Takes the README's pictures from the real app in Chromium: python -m tools.pictures"""

import os
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from banker.games.catalogue import GAMES
from banker.storage.practice import practice_game
from tests.support.browser import CHROMIUM, QUIET, Serving, Tablet

DOCS = Path(__file__).parents[1] / "docs"


def _deed_card(browser: Browser) -> None:
    server = Serving()
    try:
        tablet = Tablet(browser, server.banker)
        tablet.tap("New game", "+ Jeep", "+ Teddy Bear", "Start", "Jeep", "Castro Street", "Red", "3")
        tablet.tap("2", "3", "0", "Next")
        tablet.page.screenshot(path=DOCS / "deed-card.png")
    finally:
        server.stop()


def main() -> None:
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        os.environ["BANKER_HOME"] = home
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        _deed_card(browser)
        for game in GAMES.values():
            server = Serving(practice_game(game))
            try:
                tablet = Tablet(browser, server.banker)
                tablet.sees("Undo")
                tablet.page.wait_for_timeout(1000)
                tablet.page.screenshot(path=DOCS / f"{game.id}.png")
            finally:
                server.stop()


if __name__ == "__main__":
    main()
