"""Storage and caches that are cleared under an open game."""

import pytest
from playwright.sync_api import expect

from tests.support.alone import begin, clear, entries, stored
from tests.support.browser import Tablet

SALARY, RENT = "Jeep drew $203 salary", "Teddy Bear paid Jeep $7 rent"
ONE_OPEN_IS_NEVER_ANSWERED = "() => { indexedDB.open = () => (delete indexedDB.open, {}) }"
ONLINE = "dispatchEvent(new Event('online'))"


@pytest.mark.long
def test_cleared_storage_is_written_again_and_cleared_caches_are_fetched_again(switch_on, host, tmp_path):
    with switch_on() as tablet:
        tablet.sees("Ready to use with no network")
        begin(tablet)
        tablet.tap("+$203")
        clear(tablet, host.origin, "indexeddb")
        tablet.sees("has stored every game again")
        assert len(stored(tablet, "games/")) == 1
        tablet.tap("Teddy Bear", "Jeep", "7")
        tablet.page.workers[0].evaluate(ONE_OPEN_IS_NEVER_ANSWERED)
        clear(tablet, host.origin, "all")  # the service worker too
        tablet.tap("Rent")
        tablet.page.evaluate(ONLINE)
        tablet.until(lambda: tablet.page.evaluate("navigator.serviceWorker.ready.then(() => true)"))
        assert entries(tablet) == [SALARY, RENT]

        tablet.tap("More", "Start screen")
        (tmp_path / "site").rename(tmp_path / "away")
        clear(tablet, host.origin, "cache_storage")
        tablet.page.evaluate(ONLINE)
        tablet.sees("Not ready to use with no network")
        (tmp_path / "away").rename(tmp_path / "site")
        tablet.page.evaluate(ONLINE)
        tablet.sees("Ready to use with no network")
    host.stop()
    with switch_on() as tablet:
        assert entries(tablet) == [SALARY, RENT] and tablet.errors == []


@pytest.mark.long
def test_a_tab_that_slept_through_the_clearing_gives_its_game_to_the_tab_that_began_afresh(switch_on, host):
    with switch_on() as first:
        begin(first)
        first.tap("+$203")
        (worker,) = first.page.workers
        # Asleep, it hears nothing and holds no lock.
        worker.evaluate("""() => {
            [self.opening, self.timing, self.setTimeout] = [indexedDB.open, setTimeout, () => 0];
            indexedDB.open = (...given) => (self.wake = () => {
                const real = opening.apply(indexedDB, given);
                real.onsuccess = () => Object.assign(request, { result: real.result }).onsuccess();
            }, self.request = {});
        }""")
        clear(first, host.origin, "indexeddb")
        first.context.add_init_script("navigator.locks.request = (name, options, granted) => granted()")
        second = Tablet(first.context, host.url)
        second.tap("New game", "+ Handcuffs", "+ Jeep", "Start")
        worker.evaluate("() => { [indexedDB.open, self.setTimeout] = [opening, timing]; wake() }")
        expect(first.page.locator("#status")).to_contain_text("open in another tab")
        assert len(stored(second, "games/")) == 2
        second.page.reload()
        second.tap("More", "Start screen", "Past games", "Jeep and Teddy Bear")
        assert entries(second) == [SALARY]
