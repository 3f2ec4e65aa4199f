"""The site starts, or says why not."""

import pytest
from playwright.sync_api import expect

from tests.support import alone
from tests.support.alone import begin, entries, revision, run_first_in_the_worker
from tests.support.browser import Tablet, device

IPAD = (
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) "
    "Version/18.3 Safari/605.1.15"
)
# The worker imitates whichever failure the cache "failure" names.
FAILS_AS_TOLD = """
const told = caches.match("failure").then((reply) => reply?.text());
const [{ instantiateStreaming }, { open }, fetched] = [WebAssembly, indexedDB, fetch];
WebAssembly.instantiateStreaming = async (...given) => {
    const failure = { compile: new WebAssembly.CompileError(), memory: new RangeError() }[await told];
    return failure ? Promise.reject(failure) : instantiateStreaming(...given);
};
indexedDB.open = (...given) => {
    const request = {};
    told.then((name) => {
        request.error = new DOMException("", name);
        if (name?.endsWith("Error")) return request.onerror();
        const real = open.apply(indexedDB, given);
        for (const type of ["upgradeneeded", "success"]) {
            real[`on${type}`] = () => Object.assign(request, { result: real.result })[`on${type}`]();
        }
    });
    return request;
};
self.fetch = async (...given) => ((await told) === "silence" ? new Promise(() => {}) : fetched(...given));
"""
TELL = 'async (failure) => (await caches.open("failure")).put("pages/failure", new Response(failure))'


@pytest.mark.long
def test_an_ipad_that_says_it_is_a_mac_plays_without_garbage_collection(switch_on, tmp_path):
    run_first_in_the_worker(tmp_path / "site", alone.CRASHES_ON_COLLECTION)
    with switch_on(flags=[f"--user-agent={IPAD}"], script="navigator.standalone = true") as tablet:
        tablet.sees("set Auto-Lock")
        begin(tablet)
        tablet.tap("+$203")
        tablet.until(lambda: tablet.page.evaluate(alone.SLOW_LAUNCHES))
        tablet.page.reload()
        tablet.sees("set Auto-Lock")
        tablet.tap("Teddy Bear", "Jeep", "7", "Rent")
        assert entries(tablet) == ["Jeep drew $203 salary", "Teddy Bear paid Jeep $7 rent"]
        assert tablet.page.evaluate(alone.SLOW_LAUNCHES) == 1


@pytest.mark.long
def test_the_imitated_crash_stops_a_browser_that_takes_the_usual_path(browser, host, tmp_path):
    run_first_in_the_worker(tmp_path / "site", alone.CRASHES_ON_COLLECTION)
    tablet, ended = Tablet(browser, "about:blank"), []
    tablet.page.on("worker", lambda worker: worker.on("close", lambda _: ended.append(worker.url)))
    tablet.page.goto(host.url)
    tablet.until(lambda: ended)
    expect(tablet.page.locator("#status")).to_contain_text("Opening Banker")


@pytest.mark.long
def test_each_failed_start_gets_its_cause_and_a_way_on_and_touches_no_game(switch_on, tmp_path):
    run_first_in_the_worker(tmp_path / "site", FAILS_AS_TOLD)
    with switch_on() as tablet:
        page, status = tablet.page, tablet.page.locator("#status")
        begin(tablet)
        tablet.tap("+$203")
        page.clock.install()
        page.evaluate(TELL, "silence")
        page.reload()
        before = revision(tablet)
        tablet.until(lambda: page.clock.run_for(5000) or "slow to open" in status.inner_text())
        for failure, words in {
            "compile": "could not compile",
            "memory": "short of memory",
            "UnknownError": "storage is not answering",
            "SecurityError": "Allow this site's cookies and data",
            "QuotaExceededError": "no space left",
            "VersionError": "a newer Banker",
        }.items():
            page.evaluate(TELL, failure)
            page.get_by_role("button", name="Try again").tap()
            expect(status).to_contain_text(words)
        assert revision(tablet) == before != []
        page.evaluate(TELL, "")
        page.get_by_role("button", name="Try again").tap()
        assert entries(tablet) == ["Jeep drew $203 salary"]


@pytest.mark.long
def test_a_browser_that_cannot_run_it_is_told_why(browser, host):
    blocked = "navigator.locks.request = async () => { throw new DOMException('', 'SecurityError') }"
    for lack, words in (
        ("delete WebAssembly.Tag", "too old"),
        ("delete window.HTMLDialogElement", "too old"),
        ("Object.defineProperty(window, 'isSecureContext', { value: false })", "starts with https"),
        ("delete window.WebAssembly; delete Navigator.prototype.locks", "Lockdown Mode"),
        (blocked, "Allow this site's cookies and data"),
        ("document.querySelector = () => null", "Banker could not start. The browser said: TypeError"),
        ("delete Navigator.prototype.serviceWorker", "could not be stored on this device"),
    ):
        page = browser.new_page()
        page.add_init_script(lack)
        page.goto(host.url)
        expect(page.locator("#status")).to_contain_text(words)
        page.close()


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda path: path.unlink(), "could not be downloaded"),
        (lambda path: path.write_bytes(b"half published"), "in the middle of an update"),
    ],
    ids=["missing", "half published"],
)
@pytest.mark.long
def test_a_first_download_that_fails_says_how(spoil, words, browser, host, tmp_path):
    spoil(tmp_path / "site/python/banker.zip")
    page = browser.new_context(**device()).new_page()
    page.goto(host.url)
    expect(page.locator("#status")).to_contain_text(words)
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
