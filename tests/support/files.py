"""Files in and out of an app whose browser is imitated."""

import base64

from banker.saves import saved_games
from banker.storage.boxes import shipped_box
from screens.sheets.base.progress import ProgressSheet
from tests.support.games import GM


async def choose(finger, name, data):
    await finger.tap("Open a file")
    session = finger.app.session
    session.press(lambda: session.browser.take_file(name, data))
    finger.app.painter.redraw()
    await outwait_progress(finger)


async def outwait_progress(finger):
    while isinstance(finger.sheet, ProgressSheet):
        await finger.pilot.pause(0.01)


def offered(sent):
    kind, file = sent[-1]
    assert kind == "offer"
    return file["name"], base64.b64decode(file["data"])


def shelf(games=saved_games.saved_games):
    """How many entries each game has."""
    return sorted(saved_games.summary(path).last[0] for path in games())


def box_with(figures, deed="the-saint"):
    """The box of Gay Monopoly that ships, with some figures of one deed."""
    box = shipped_box(GM)
    return type(box)(box.flat | {f"deeds.{deed}.{key}": value for key, value in figures.items()})
