"""Measures the page beside an older release and bare Pyodide: python -m tools.site_benchmark OLDER

OLDER is a folder with that release's source, whose dependencies must be installed too.
"""

import gzip
import json
import os
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import BrowserContext, Page, sync_playwright

from banker.games.catalogue import GAMES
from screens.hosts.site.builder.building import service_worker
from tests.support.hosting import Host, build_site, start_browser
from tests.support.server import ServeCommand
from tools.benchmark import EVENING, MARATHON, Row, copy_of, ratio, recorded

# Pyodide and nothing else: the same files, from the same cache, in the same kind of worker.
BARE = {
    "bare.html": '<script>new Worker("bare.js", { type: "module" }).onmessage = () => '
    "(window.launched = performance.now())</script>",
    "bare.js": 'import { loadPyodide } from "./python/pyodide.js"; await loadPyodide(); postMessage("");',
}
NOTE_LAUNCH = """new MutationObserver(() => {
    if (document.querySelector("button[name=History]")) window.launched ??= performance.now();
}).observe(document, { childList: true, subtree: true })"""
# From a click until the browser has drawn the frame that shows its entry.
TIMED_TAP = """async (name) => {
    const button = (name) => document.querySelector(`button[name="${name}"]`);
    const cash = () => button(name.split(" ")[1]).textContent;
    const before = cash();
    const shown = new Promise((resolve) => {
        const watch = new MutationObserver(() => cash() !== before && resolve(watch.disconnect()));
        watch.observe(document.body, { childList: true, subtree: true });
    });
    const began = performance.now();
    button(name).click();
    await shown;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - began;
}"""


def with_bare_pyodide(site: Path) -> None:
    names = set(json.loads((site / "banker-site.json").read_bytes())) - {"offline.js"}
    for name, text in BARE.items():
        (site / name).write_text(text)
    (site / "offline.js").write_bytes(
        service_worker({name: (site / name).read_bytes() for name in (*names, *BARE)})
    )


def opened(context: BrowserContext, url: str, game: Path | None = None) -> Page:
    """By the controls' names, which both releases give their buttons."""
    page = context.new_page()
    page.goto(url)
    if game:
        page.locator('button[name="Open a file"]').dispatch_event("click", timeout=120_000)
        page.locator("dialog[open]").wait_for()
        page.locator("input[type=file]").set_input_files(game)
        page.locator('button[name="Open it"]').wait_for()
        page.wait_for_timeout(1000)
        page.locator('button[name="Open it"]').dispatch_event("click")
    page.locator("button[name=History]").wait_for()
    page.wait_for_timeout(12_000)  # past its first backup
    return page


def launches(context: BrowserContext, url: str) -> Iterator[Row]:
    times = defaultdict(list)
    for _ in range(9):
        for address in (url, f"{url}bare.html"):
            page = context.new_page()
            page.add_init_script(NOTE_LAUNCH)
            page.goto(address)
            while not (launched := page.evaluate("window.launched")):
                page.wait_for_timeout(500)
            times[address].append(launched / 1000)
            page.close()
    yield ratio("Second launch to a resumed evening", *times.values(), 1.7)


def entries(pages: dict[str, Page], income: str) -> Iterator[Row]:
    times = defaultdict(list)
    for count in range(40):
        for name, page in pages.items():
            page.bring_to_front()
            page.wait_for_timeout(250)
            times[name].append(page.evaluate(TIMED_TAP, f"{income} player-{count % 4 + 1}") / 1000)
    for way in ("served", "alone"):
        yield ratio(f"One-tap entry {way}, against the older release", times[way], times[f"older {way}"], 1.1)
    yield ratio("Alone at 6,000 entries, against 600", times["marathon"], times["alone"], 1.5)


def heap(page: Page, income: str) -> Iterator[Row]:
    page.bring_to_front()
    for count in range(1000):  # two players in turn, whose buttons are too far apart for a double tap
        page.evaluate(TIMED_TAP, f"{income} player-{count % 2 * 3 + 1}")
    page.wait_for_timeout(15_000)
    (worker,) = page.workers
    yield "Python's heap after 1,000 entries", f"{worker.evaluate('heapBytes()') / 1e6:.0f} MB", "", "120 MB"


def main(older: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        os.environ["BANKER_HOME"] = scratch
        folder, game = Path(scratch), next(iter(GAMES.values()))
        site = build_site(folder / "site")
        size = sum(len(gzip.compress(path.read_bytes(), 6)) for path in site.rglob("*") if path.is_file())
        print("| Measure | Measured | Ratio | At most |\n|---|---|---|---|")
        print(f"| First download, compressed | {size / 1e6:.1f} MB | | 12 MB |")
        with_bare_pyodide(site)
        short, long = (recorded(game, count, folder) for count in (EVENING, MARATHON))
        old_site, old_server = (
            build_site(folder / "older", older),
            ServeCommand(copy_of(short), checkout=older),
        )
        hosts = [Host(site), Host(site), Host(old_site)]  # an origin for each game
        server = ServeCommand(copy_of(short))
        try:
            context = start_browser(playwright.chromium, folder / "profile")
            opened(context, hosts[0].url, short).close()
            show(launches(context, hosts[0].url))
            pages = {
                "marathon": opened(context, hosts[1].url, long),
                "alone": opened(context, hosts[0].url),
                "older alone": opened(context, hosts[2].url, short),
                "served": opened(context, server.banker),
                "older served": opened(context, old_server.banker),
            }
            show(entries(pages, "salary"))
            show(heap(pages["alone"], "salary"))
        finally:
            server.stop()
            old_server.stop()


def show(rows: Iterator[Row]) -> None:
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
