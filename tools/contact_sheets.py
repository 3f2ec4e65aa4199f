"""Pictures of every kind of sheet, side by side: python -m tools.contact_sheets FOLDER SCREEN

The screen is tablet, upright, phone or terminal. Each kind is drawn where the tour first meets it.
"""

import argparse
import asyncio
import io
import os
import re
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from playwright.sync_api import sync_playwright
from rich.cells import cell_len

from tests.support import page_tour, tour
from tests.support.browser import CHROMIUM, PHONE, QUIET, SIDEWAYS, UPRIGHT
from tests.support.finger import Finger, launch

PAGES = {"tablet": SIDEWAYS, "upright": UPRIGHT, "phone": PHONE}
GRIDS = {"tablet": (3, 3), "upright": (4, 2), "phone": (6, 2), "terminal": (3, 3)}  # across and down
WIDTH, CAPTION, CELL = 1500, 20, (8, 17)
Shot = tuple[str, Image.Image]
Wanted = Callable[[str, str], bool]  # given a stop's taps, and its kind of sheet


def page_shots(
    folder: Path, names: list[str], size: tuple[int, int], day: bool, wanted: Wanted
) -> Iterator[Shot]:
    host = page_tour.host_page(folder)
    with sync_playwright() as playwright:
        tab = page_tour.Tab(playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET), host.url, size)
        for stop in page_tour.stops(folder, names):
            if wanted(stop.name, stop.kind.__name__):
                tab.paint(stop.banker.view(tab.grid, day))
                picture = tab.page.screenshot(animations="disabled", scale="css")
                yield f"{stop.kind.__name__} · {stop.name}", Image.open(io.BytesIO(picture))
    host.stop()


def terminal_picture(finger: Finger) -> Image.Image:
    (columns, lines), (across, down) = finger.app.size, CELL
    fonts = [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", 13) for weight in ("", "-Bold")]
    pen = ImageDraw.Draw(picture := Image.new("RGB", (columns * across, lines * down)))
    for y in range(lines):
        x = 0
        for text, style, _ in finger.app.painter.render_line(y):
            back, ink = (colour.get_truecolor().hex for colour in (style.bgcolor, style.color))
            pen.rectangle((x * across, y * down, (x + cell_len(text)) * across, (y + 1) * down), back)
            for letter in text:
                pen.text((x * across, y * down), letter, ink, fonts[bool(style.bold)])
                x += cell_len(letter)
    return picture


async def terminal_shots(
    folder: Path, names: list[str], size: tuple[int, int], day: bool, wanted: Wanted
) -> list[Shot]:
    shots = []
    for title, (prepare, route) in tour.TOURS.items():
        (home := folder / title).mkdir()
        os.environ.update(BANKER_HOME=str(home), COLORTERM="truecolor")
        served = tour.served() if title == "gay monopoly" else None
        browser = tour.browser(alone=not served) if served or title == "shelf" else None
        async with launch(prepare(home, names), size, served, browser) as finger:
            finger.app.session.preferences.device_is_light = day
            finger.app.painter.redraw()
            async for taps in tour.stops(finger, route):
                if wanted(f"{title}: {taps}", kind := type(finger.sheet).__name__):
                    shots.append((f"{kind} · {title}: {taps}", terminal_picture(finger)))
    return shots


def contact_sheet(shots: list[Shot], across: int) -> Image.Image:
    width = WIDTH // across
    height = shots[0][1].height * (width - 6) // shots[0][1].width + CAPTION
    pen = ImageDraw.Draw(sheet := Image.new("RGB", (WIDTH, height * -(-len(shots) // across)), "#666"))
    for index, (caption, picture) in enumerate(shots):
        x, y = index % across * width, index // across * height
        pen.text((x, y + 3), caption[: width // 8], "white", ImageFont.truetype("DejaVuSans.ttf", 13))
        sheet.paste(picture.resize((width - 6, height - CAPTION), Image.LANCZOS), (x, y + CAPTION))
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("screen", choices=GRIDS)
    parser.add_argument("--day", action="store_true", help="the light look")
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--only", help="every stop whose taps or kind of sheet match this pattern")
    parser.add_argument("--across", type=int, help="pictures in a row")
    parser.add_argument("--size", type=int, nargs=2, help="in pixels, or the terminal's columns and lines")
    given, met = parser.parse_args(), set[str]()

    def wanted(taps: str, kind: str) -> bool:
        first = kind not in met
        met.add(kind)
        return bool(re.search(given.only, f"{kind} {taps}")) if given.only else first

    with tempfile.TemporaryDirectory() as folder:
        size = tuple(given.size or PAGES.get(given.screen, (100, 34)))
        asked = Path(folder), tour.NAMES[: given.players], size, given.day, wanted
        shots = list(page_shots(*asked)) if given.screen in PAGES else asyncio.run(terminal_shots(*asked))
    across, down = (given.across, given.across) if given.across else GRIDS[given.screen]
    given.folder.mkdir(parents=True, exist_ok=True)
    for number, start in enumerate(range(0, len(shots), across * down), 1):
        path = given.folder / f"{given.screen}-{'day' if given.day else 'night'}-{number}.png"
        contact_sheet(shots[start : start + across * down], across).save(path)
        print(path)
    print(f"{len(met)} kinds of sheet")


if __name__ == "__main__":
    main()
