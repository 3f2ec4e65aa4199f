"""The system's Back, a reload, and a file of everything, in the browser."""

import pytest
from playwright.sync_api import expect

from banker.saves import saved_games
from tests.support import everything
from tests.support.alone import entries


def back(tablet):
    with tablet.changing():
        tablet.page.evaluate("history.back()")


@pytest.mark.long
def test_an_evening_of_backs_and_reloads_ends_in_one_file(switch_on, host):
    with switch_on(script="navigator.share = navigator.canShare = () => true") as tablet:
        page = tablet.page
        tablet.tap("New game", "+ Jeep", "+ Teddy Bear", "Start", "Jeep", "Teddy Bear", "3", "5")
        page.reload()
        tablet.sees("Jeep pays Teddy Bear")
        tablet.tap("0", "Rent", "More", "Export", "Game file")
        expect(page.locator("dialog button")).to_have_text(["Close", "Save"])  # Chromium would not share it
        back(tablet)
        tablet.tap("Other formats", "CSV")
        expect(page.locator("dialog button")).to_have_text(["Close", "Save", "Share"])
        for words in ("CSV", "Game file", "Every entry is already", "Jeep paid", "once more"):
            back(tablet)
            tablet.sees(words)
        assert entries(tablet) == ["Jeep paid Teddy Bear $350 rent"]

        tablet.tap("More", "End the game", "Confirm")
        tablet.sees("which may clear them")
        merged = everything.merge("all.zip", tablet.save("Save everything").read_bytes())
        assert merged.sentences == ["Added: 1 game."]
        assert saved_games.summary(*saved_games.saved_games()).winner == "Teddy Bear"
        back(tablet)
        back(tablet)
        tablet.until(lambda: page.evaluate("history.state?.level ?? 0") == 0)
        page.go_back()
        assert page.url == "about:blank"
