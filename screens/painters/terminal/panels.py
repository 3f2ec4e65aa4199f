"""A panel over the page behind it, from one tap to the next."""

from dataclasses import replace
from functools import partial

from screens.kit.cells import Cell, View, note
from screens.kit.colours import FRESH, IDLE, PRIMARY
from screens.kit.content import Chip, Headline, Tile
from screens.kit.painter import LatestPages
from screens.kit.wrapping import beside_width
from screens.painters.terminal.beside import Beside
from screens.painters.terminal.layout import lay_out, lay_out_panel
from screens.painters.terminal.paging import ScrollTo
from screens.painters.terminal.placing import Layout, Placed, place
from screens.painters.terminal.text import fit

_LEAST_MOMENT = 4  # lines
_BESIDE_A_CHIP = 15  # columns of a tile, for its badge and its name


def _foretold(placed: Placed, after: Chip | None) -> Placed:
    """A tile with what the panel would leave, in place of its chips."""
    if not (after and isinstance(tile := placed.cell.content, Tile)):
        return placed
    room = placed.width - 1 - (placed.cell.corner.width if placed.cell.corner else 0)
    texts = (text for text in (f"→ {after.text}", f"→{after.text}", after.text) if len(text) <= room)
    chip = after._replace(text=next(texts, fit(after.text, room)))
    large = tile.large and len(chip.text) + _BESIDE_A_CHIP <= placed.width
    content = tile._replace(chips=(chip,), large=large)
    return placed._replace(cell=replace(placed.cell, content=content))


def _dimmed(placed: Placed) -> Placed:
    """A key of the page takes no taps now. A tile is still there to be read."""
    is_key = placed.cell.tap and not isinstance(placed.cell.content, Tile)
    return placed._replace(cell=replace(placed.cell, look=IDLE)) if is_key else placed


def _moment(view: View, page: Layout, width: int, end: int) -> Placed | None:
    """A moment lies on as much of the page's body as is in view, down to any cell that must stay in sight."""
    if not view.moment:
        return None
    top = page.below_head
    kept = [one.y - 1 for one in page.placed if one.y >= top and (one.cell.in_sight or one.cell.commits)]
    height = min([end, *kept]) - top
    return (
        Placed(Cell(view.moment, look=FRESH), 1, top, width - 2, height) if height >= _LEAST_MOMENT else None
    )


def _as_title(placed: Placed, moment: Headline) -> Placed:
    """A panel that leaves a moment no room lends it its title."""
    words = note(f"{moment.above} {moment.text}", moment.detail, look=PRIMARY)
    return placed._replace(cell=words) if placed.cell.spare else placed


class Panels:
    """Lays out each view. It remembers what must stay put from one tap to the next."""

    def __init__(self) -> None:
        self._pages = LatestPages[Layout]()
        self._beside = Beside()
        self._dimmed: tuple[object, list[Placed]] = None, []  # a page's cells, and the same behind a panel
        self._start: tuple[object, int] = None, 0  # a sheet at a size, and the line on which it last began

    def lay_out(self, view: View, serial: int, size: tuple[int, int], scroll: int, go_to: ScrollTo) -> Layout:
        if not view.behind:
            page = self._pages.keep(view, size, lay_out(view, *size, scroll, go_to))
            return replace(page, moment=_moment(view, page, size[0], page.above_foot))
        page = self._pages.find(view.behind, size, partial(lay_out, view.behind, *size, 0, go_to))
        scene, after = (serial, size), view.after or {}
        lowest = self._start[1] if self._start[0] == scene else size[1]  # it never sinks under the finger
        layout = lay_out_panel(view, *size, range(page.below_head, lowest), scroll, go_to)
        self._start = scene, layout.start
        if self._dimmed[0] is not page.placed:
            self._dimmed = page.placed, list(map(_dimmed, page.placed))
        uncovered = (placed for placed in self._dimmed[1] if placed.y < layout.start)
        layout.behind = [_foretold(placed, after.get(placed.cell.name)) for placed in uncovered]
        if view.beside:
            top, width, height = (
                layout.below_head,
                beside_width(view, size[0] - 2) - 1,
                size[1] - layout.below_head,
            )
            lines = place(self._beside.lines(view.beside, width, height), 1, top, width, size[1])
            layout.placed += [Placed(view.beside, 1, top, width, height), *lines]
        layout.moment = _moment(view, page, size[0], min(page.above_foot, layout.start - 1))
        if view.moment and not layout.moment:
            layout.placed = [_as_title(placed, view.moment) for placed in layout.placed]
        if dismiss := view.dismiss:
            layout.dismiss = Placed(dismiss, 0, 0, size[0], layout.start)
        return layout
