"""The built site in Chromium, with no server but a static host, and then with none."""

import re

import pytest
from playwright.sync_api import expect

from banker.table import Table
from exports import formats
from tests.support.alone import HAS_A_SNAPSHOT, NOTES, begin, checked, entries, publish, stored
from tests.support.browser import SIDEWAYS, UPRIGHT, Tablet
from tests.support.finger import saved_game
from tests.support.games import GM, OU, cash, new_table, play
from tests.support.hosting import SUB_PATH

# Counts the wake locks that the page holds.
WAKE_LOCKS = """
window.awake = 0;
navigator.wakeLock.request = async () => {
    const lock = new EventTarget();
    lock.release = () => { window.awake--; lock.dispatchEvent(new Event("release")); };
    window.awake++;
    return lock;
};"""


def test_both_games_are_played_offline_and_outlast_the_browser(switch_on, host, tmp_path):
    native = new_table(OU)
    play(native, "bonus player=Cy")
    with switch_on() as tablet:
        tablet.sees("which may clear them")
        assert tablet.fingers.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        # So the game begins on a launch from the snapshot, as it does from the Home Screen.
        tablet.until(lambda: tablet.page.evaluate(HAS_A_SNAPSHOT))
        tablet.page.reload()
        begin(tablet)
        # Jeep buys a street, whose colour and price are copied from its card.
        tablet.tap("+$203", "Jeep", "Castro Street", "Red", "3", "2", "3", "0", "Buy")
        tablet.sees("Jeep bought Castro Street")
        assert all(url.startswith(host.url) for url in tablet.requests) and tablet.errors == []
        assert all(path.startswith(SUB_PATH) for path in host.asked)
    host.stop()

    with switch_on(UPRIGHT) as tablet:
        tablet.sees("Jeep bought Castro Street")
        tablet.tap("Teddy Bear", "Jeep", "1", "2")
        tablet.turn(SIDEWAYS)
        tablet.tap("5", "Rent", "More")
        assert "Phones" not in tablet.text
        tablet.tap("Export")
        salary, *_, purchase, rent = checked(tablet.save("Game file"))
        assert [salary, purchase, rent] == [
            "Jeep drew $203 salary",
            "Jeep bought Castro Street for $230",
            "Teddy Bear paid Jeep $125 rent",
        ]
        tablet.tap("Back", "Start screen")
        tablet.open_file(saved_game(native, tmp_path))
        tablet.tap("Open it", "Bo", "company acme 3 9", "Max:")
        tablet.sees("Bo bought 138 ACME shares at $36")

    with switch_on() as tablet:
        tablet.sees("Bo bought 138 ACME shares at $36")
        tablet.tap("More", "Export")
        carried = tablet.save("Game file")
        assert len(checked(carried)) == 3
        with Table.open(carried) as table:
            assert cash(table) == [5000, 32, 6000]
            tablet.tap("Other formats")
            for name in ("csv", "json", "journal", "beancount"):
                assert tablet.save(formats.FORMATS[name].title).read_bytes() == formats.render(table, name)
        tablet.tap("Back")
        assert tablet.save("Excel").read_bytes().startswith(b"PK")
        tablet.tap("Report")
        expect(tablet.page.frame_locator("iframe").locator("body")).to_contain_text("Bo bought 138")
        tablet.follow_report_link()
        tablet.answer("Close")
        tablet.tap("Back", "Rare cases", "Statement")
        tablet.sees("Statement 1 of")
        tablet.tap("Back", "Back", "Start screen", "Practice", "Oneupmanship")
        tablet.until(tablet.page.locator("#ribbon", has_text="Practice").is_visible)
        assert tablet.errors == []


def test_offline_a_box_that_is_not_utf_8_is_read_and_a_figure_is_mended_with_its_users(
    switch_on, host, tmp_path
):
    with switch_on() as tablet:
        tablet.until(lambda: tablet.page.evaluate(HAS_A_SNAPSHOT))
        tablet.page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    host.stop()
    with switch_on() as tablet:
        for encoding in ("cp1252", "utf-16-be"):
            (path := tmp_path / f"{encoding}.csv").write_text("Name,Story\nCafé,200", encoding)
            tablet.open_file(path)
            tablet.sees("It adds Café.")
            tablet.tap("Back")
        table = new_table(GM)
        play(table, "move from=bank to=Cy items=the-saint\nfigure name=the-saint.rent-1 value=230")
        play(table, "rent player=Ann deed=the-saint\n" * 2)
        tablet.open_file(saved_game(table, tmp_path))
        tablet.tap("Open it", "More", "Deed cards", "the-saint", "field rent-1", "2", "3", "Next", "Back")
        tablet.sees("2 entries used the old figure")
        tablet.tap("Confirm", "Back", "Export")
        with Table.open(tablet.save("Game file")) as mended:
            assert cash(mended) == [1470 - 46, 1470, 1470 + 46]
        assert tablet.errors == []


@pytest.mark.long
def test_an_entry_that_cannot_be_stored_is_never_shown_and_erasing_still_works(switch_on, host, tmp_path):
    with switch_on() as tablet:
        tablet.tap("Practice", "Gay Monopoly", "More", "Start screen")
        begin(tablet)
        tablet.tap("+$203")
        tablet.sees("Jeep drew")
    with switch_on() as tablet:
        tablet.fingers.send("Storage.overrideQuotaForOrigin", {"origin": host.origin, "quotaSize": 1})
        tablet.sees("Jeep drew")
        tablet.page.evaluate("""() => {
            window.painted = "";
            const watch = new MutationObserver(() => (window.painted += document.body.textContent));
            watch.observe(document.body, { childList: true, subtree: true });
        }""")
        tablet.sees("Every entry is saved, but no more can be")  # a backup meets the full storage first
        tablet.tap("Teddy Bear", "Jeep", "7", "Rent")
        tablet.sees("That was not saved: the browser's storage is full")
        painted = tablet.page.evaluate("painted")
        assert "$7" in painted and "Teddy Bear paid" not in painted
        assert "$1,680" not in re.sub(r"after this[ ,]+\$1,680", "", painted)
        expect(tablet.page.get_by_role("button", name="Jeep, $1,673")).to_be_attached()
        tablet.tap("More", "Export")
        assert checked(tablet.save("Game file")) == ["Jeep drew $203 salary"]

        # A file cannot be taken in, but the practice game can be erased; and with space, backups resume.
        tablet.tap("Back", "Start screen")
        tablet.open_file(saved_game(new_table(OU), tmp_path))
        tablet.sees("That was not saved")
        expect(tablet.page.locator("dialog")).to_be_hidden()
        assert len(stored(tablet, "practice/")) == 1
        tablet.tap("Past games", "Deleted games", "erase practice")
        tablet.tap("Erase for good")
        assert stored(tablet, "practice/") == [] and "not saved" not in tablet.text
        tablet.fingers.send("Storage.overrideQuotaForOrigin", {"origin": host.origin})
        tablet.tap("Back", "Back", "Resume", "Teddy Bear", "Jeep", "9", "Rent")
        tablet.sees("Teddy Bear paid Jeep $9 rent")
        tablet.tap("More", "Start screen")
        tablet.until(lambda: '", 3, "' in tablet.page.evaluate(NOTES))
    with switch_on() as tablet:
        assert entries(tablet) == ["Jeep drew $203 salary", "Teddy Bear paid Jeep $9 rent"]


@pytest.mark.long
def test_a_second_tab_waits_or_takes_over_and_never_writes_over_the_first(switch_on, host):
    with switch_on() as first:
        begin(first)
        second = Tablet(first.context, host.url)
        expect(second.page.locator("#status")).to_contain_text("open in another tab")
        first.tap("+$203")
        first.sees("Jeep drew")
        second.page.get_by_role("button", name="Use it here").tap()
        second.sees("Jeep drew")
        expect(first.page.locator("#status")).to_contain_text("open in another tab")
        second.until(lambda: '", 2, "' in second.page.evaluate(NOTES))  # so no backup is still to be made
        # A tab that slept through the takeover still believes that it holds the lock.
        first.page.add_init_script("navigator.locks.request = (name, options, granted) => granted()")
        first.page.reload()
        first.sees("Jeep drew")
        second.tap("Teddy Bear", "Jeep", "7", "Rent")
        second.sees("Teddy Bear paid")
        first.tap("Jeep", "Teddy Bear", "9", "Rent")
        expect(first.page.locator("#status")).to_contain_text("open in another tab")
        second.page.reload()
        assert entries(second) == ["Jeep drew $203 salary", "Teddy Bear paid Jeep $7 rent"]


@pytest.mark.long
def test_an_update_in_mid_game_waits_for_the_next_launch(switch_on, host, tmp_path):
    registration = "(await navigator.serviceWorker.getRegistration())"
    with switch_on() as tablet:
        tablet.page.evaluate(WAKE_LOCKS + "0")
        begin(tablet)
        tablet.tap("+$203", "Teddy Bear", "Jeep", "4")
        assert tablet.page.evaluate("awake") == 1
        publish(tmp_path / "site", "index.html", lambda page: page.replace("<title>Banker", "<title>Newer"))
        host.asked.clear()
        tablet.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        tablet.until(lambda: tablet.page.evaluate(f"async () => Boolean({registration}.waiting)"))
        assert {path.removeprefix(SUB_PATH) for path in host.asked} == {"offline.js", "index.html"}
        tablet.tap("2", "Rent")
        tablet.sees("Teddy Bear paid Jeep $42 rent")
        assert tablet.page.title() == "Banker"
        tablet.tap("More", "Start screen")
        assert tablet.page.evaluate("awake") == 0
        host.stop()
        tablet.page.reload()
        tablet.sees("Teddy Bear paid Jeep $42 rent")
        assert tablet.page.title() == "Newer"
        assert len([name for name in tablet.page.evaluate("caches.keys()") if "snapshot" not in name]) == 1
