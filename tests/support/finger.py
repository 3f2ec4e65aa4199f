"""Drives the real app by mouse events at real coordinates, as a finger would."""

from contextlib import asynccontextmanager

from textual import events
from textual.strip import Strip

from banker.table import Table
from screens.app import BankerApp

SIZES = [(100, 34), (80, 50), (80, 24)]
PHONE = (40, 45)
ARROWS = ("▲", "▼", "▲ list", "▼ list")


class Finger:
    def __init__(self):
        self.now = 0.0
        self.taps = self.page_turns = 0  # the turns are among the taps
        self.app = self.pilot = None

    @property
    def sheet(self):
        return self.app.session.top

    @property
    def controls(self):
        return {placed.cell.name: placed for placed in self.app.painter.arranged.controls}

    @property
    def rows(self):
        return [self.app.painter.render_line(y).text for y in range(self.app.size.height)]

    @property
    def text(self):
        return " ".join(" ".join(self.rows).split())

    @property
    def words(self):
        """What the sheet on top says, cell by cell."""
        return " ".join(placed.cell.label for placed in self.app.painter.arranged.placed)

    def behind(self):
        """The words of each cell of the page whose first four lines a panel leaves uncovered."""
        layout = self.app.painter.arranged
        return " ".join(one.cell.label for one in layout.behind if one.y + min(one.height, 4) < layout.start)

    def rows_of(self, placed):
        """What is painted where a cell lies."""
        lines = map(self.app.painter.render_line, range(placed.y, placed.y + placed.height))
        return [line.crop(placed.x, placed.x + placed.width).text for line in lines]

    def text_of(self, name):
        return " ".join(" ".join(self.rows_of(self.controls[name])).split())

    def is_within(self, budget):
        """A phone may take one tap more. Its page turns are not counted, since a browser scrolls."""
        if self.app.size == PHONE:
            return self.taps - self.page_turns <= budget + 1
        return self.taps <= budget

    def saved(self):
        """The game as another process would find it on disk."""
        return Table.open(self.app.session.table.ledger.path)

    def actions(self):
        with self.saved() as table:
            return [entry.action for entry in table.entries()[1:]]

    def cash(self):
        with self.saved() as table:
            return [table.position.cash(player) for player in table.position.players]

    async def tap_at(self, x, y, after=1.0):
        self.now += after
        self.app.post_message(events.MouseDown(None, x, y, 0, 0, 1, False, False, False))
        presses = self.app.session.presses
        for _ in range(2):  # once for the app to pass it on, once for the surface to act
            if self.app.session.presses == presses:
                await self.pilot.pause(0)

    async def press(self, name, after=1.0):
        placed = self.controls[name]
        self.taps += 1
        self.page_turns += name in ARROWS
        await self.tap_at(placed.x + 2, placed.y + 1, after)

    async def keys(self, *keys):
        for key in keys:
            self.now += 1
            await self.pilot.press(key)

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.pilot.pause()

    async def reach(self, name):
        """On a phone, a player's income, a company's spaces and the rarer actions take one tap more."""
        verb, _, player = name.partition(" ")
        if verb in ("company", "meeting") and self.app.size == PHONE and not self.app.session.depth:
            await self.tap(player.split()[0])
        if player in self.controls and verb == self.sheet.table.game.income_verb:
            await self.press(player)
        names = {cell.name for cell in self.app.session.view().cells}
        if "Other actions" in names and name not in (*names, *ARROWS):
            await self.tap("Other actions")

    async def find(self, name):
        if name not in self.controls:
            await self.reach(name)
        for arrow in ARROWS:
            while name not in self.controls and arrow in self.controls:
                await self.press(arrow)
        assert name in self.controls, f"no {name!r} among {list(self.controls)}\n" + "\n".join(self.rows)

    async def tap(self, script):
        """Controls by name, separated by commas. `#350` taps three digits, and `'bo` two letters."""
        for name in script.split(", "):
            for one in name[1:] if name[0] in "#'" else [name]:
                await self.find(one)
                await self.press(one)


@asynccontextmanager
async def launch(path=None, size=SIZES[0], served=None, browser=None):
    finger = Finger()
    finger.app = BankerApp(path, served, clock=lambda: finger.now, browser=browser)
    # `rows` reads the surface itself, so Textual need not style each frame for a terminal that is not there.
    finger.app.painter.render_lines = lambda crop: [Strip.blank(crop.width)] * crop.height
    async with finger.app.run_test(size=size) as finger.pilot:
        while not finger.app.painter.arranged.placed:
            await finger.pilot.pause(0)
        yield finger


def saved_game(table, folder):
    """Put a game that was prepared in memory on disk."""
    with table:
        table.ledger.save_as(folder / "game.db")
    return folder / "game.db"
