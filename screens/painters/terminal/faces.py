"""Each kind of content as lines of coloured text."""

from functools import lru_cache

from rich.cells import cell_len

from screens.kit.cells import Cell
from screens.kit.colours import PLAIN
from screens.kit.content import (
    Amount,
    Chip,
    Graph,
    Headline,
    Label,
    ListRow,
    Log,
    Paragraph,
    QrCode,
    Sum,
    SumLine,
    Tile,
)
from screens.painters.terminal.headline import headline
from screens.painters.terminal.line_chart import chart_lines, legend_lines
from screens.painters.terminal.list_rows import list_row_lines
from screens.painters.terminal.numerals import large
from screens.painters.terminal.qr import qr_rows
from screens.painters.terminal.text import Ink, Line, centred, fit, middle, spread, width_of, wrap
from screens.painters.terminal.tiles import tile_lines

_SUM_WIDTH = 72  # wider, and the eye loses the line between a label and its figure
_ROOMY = 16  # a label this wide keeps a column clear on each side
_LEAST_LABEL = 16  # of a line of a sum, beside its figures


def face(cell: Cell, width: int, height: int) -> list[Line]:
    """The lines that show a cell's content, none wider than `width`.

    Text that scrolls may give more lines than `height`.
    """
    match cell.content:
        case Label(lead=Chip()) as label:
            return middle(_led(label, width), height + 1)
        case Graph() as chart:
            return chart_lines(chart, width, height)
        case Label() as label:
            return _label(label, cell.look == PLAIN, cell.look.ink == "text", width, height)
        case ListRow() as row:
            return middle(list_row_lines(row, cell.look.ink == "text", width), height + 1)
        case Tile() as tile:
            return tile_lines(tile, cell.corner.width if cell.corner else 0, bool(cell.chosen), width, height)
        case Paragraph(text, colour, bold):
            return [(Ink(line, colour, bold),) for line in wrap(text, width)]
        case Sum() as table:
            return _sum(table, width)
        case Amount() as amount:
            return _amount(amount, width, height)
        case Log(entries):
            lines: list[Line] = [(Ink(f" {fit(text, width - 2)}", "dim"),) for text in entries[:-1]]
            lines += [(Ink(f" {text}", bold=True),) for text in wrap(entries[-1], width - 2, height)]
            return lines[-height:]
        case Headline() as words:
            return _headline(words, width, height)
        case QrCode(text):
            return [centred((Ink(row, "#000000", back="#ffffff"),), width) for row in qr_rows(text, width)]
    return []


def height_needed(cell: Cell, width: int) -> int:
    """The lines in which nothing of it is cut."""
    match cell.content:
        case Label(lead=Chip()) as label:
            return len(_led(label, width))
        case Label(text, detail) as label:
            room = _room(label, cell.look == PLAIN, width)
            return sum(len(wrap(words, room)) for words in (text, detail) if words)
        case ListRow() | Paragraph() | Sum() | QrCode():
            return len(face(cell, width, 0))
        case Graph() as chart:
            return 1 + len(chart.scale) + len(legend_lines(chart, width))
        case Log(entries):
            return len(wrap(entries[-1], width - 2))
        case Headline() as words:
            return _small_print_height(words, width)
    return 0


def _room(label: Label, plain: bool, width: int) -> int:
    return width - 2 * (not plain if label.left else width >= _ROOMY)


@lru_cache(maxsize=1024)
def _label(label: Label, plain: bool, on_dark: bool, width: int, height: int) -> list[Line]:
    text, detail, colour, left, _, caption, *_ = label
    room = _room(label, plain, width)
    bold = wrap(text, room, height - bool(detail and not left and height > 1)) if text else ()
    inks = [Ink(line, colour, bold=True) for line in bold]
    if detail and len(inks) < height:
        quiet = [Ink(line, "dim" if on_dark else "") for line in wrap(detail, room, height - len(inks))]
        inks = [*quiet, *inks] if caption else [*inks, *quiet]
    lines = [(Ink(" " * (not plain)), ink) if left else centred((ink,), width) for ink in inks]
    return middle(lines, height + (len(inks) == 2))


@lru_cache(maxsize=256)
def _led(label: Label, width: int) -> list[Line]:
    """A label after its lead. Words too long to stand beside that go under it, and leave it the detail."""
    assert label.lead
    lead, margin = Ink(label.lead.text, label.lead.colour, True), Ink(" " * (width >= _ROOMY - 2))
    room = width - 2 * len(margin.text)
    inks = [Ink(line, bold=True) for line in wrap(label.text, room)]
    quiet = [Ink(line, "dim") for line in wrap(label.detail, room)] if label.detail else []
    if inks[1:] or cell_len(lead.text + inks[0].text) >= room:
        beside = len(quiet) == 1 and cell_len(lead.text + quiet[0].text) < room
        inks, quiet = [quiet[0] if beside else Ink(""), *inks], [] if beside else quiet
    leads = [lead, *[Ink("")] * len(inks + quiet)]
    return [(margin, *spread(left, (ink,), room)) for left, ink in zip(leads, inks + quiet, strict=False)]


def _amount(amount: Amount, width: int, height: int) -> list[Line]:
    lines = large(amount.text, width - 2, amount.colour)
    if amount.right:
        return middle([(Ink(" " * (width - 1 - width_of(line))), *line) for line in lines], height)
    return [centred(line, width) for line in lines]


def _small_print_height(words: Headline, width: int) -> int:
    return len(wrap(" · ".join(filter(None, [words.text, words.detail])), width - 2)) + 1


def _headline(words: Headline, width: int, height: int) -> list[Line]:
    """A headline, in block letters if any of its wordings fits.

    If that is a shorter wording, the full one is written out too.
    """
    above = (
        [Ink(row, words.above_colour, True) for row in (*wrap(words.above, width - 2), "")]
        if words.above
        else []
    )
    room = height - _small_print_height(words, width) - len(above)
    drawn = (headline(text, width - 4, room) for text in (words.text, *words.shorter))
    big = max(drawn, key=len)
    small = " · ".join(filter(None, [words.text if words.shorter or not big else "", words.detail]))
    inks = [*above, *(Ink(row, words.colour, bold=True) for row in big)]
    inks += [
        Ink(row, bold=True)
        for row in (*[""] * (not above or bool(big)), *wrap(small, width - 2, max(height - len(inks) - 1, 1)))
    ]
    return middle([centred((ink,), width) for ink in inks], height + 1)


@lru_cache(maxsize=8)
def _sum(table: Sum, width: int) -> list[Line]:
    count = max(len(line.figures) for line in table.lines)
    width = width if count > 1 else min(width, _SUM_WIDTH)
    columns = [max(len(line.figures[at]) for line in table.lines if line.figures[at:]) for at in range(count)]
    gutter = " " * (2 if sum(columns) + 2 * count <= width else 1)

    def aligned(line: SumLine) -> str:
        return gutter.join(map(str.rjust, line.figures, columns)) if count > 1 else "".join(line.figures)

    return [drawn for line in table.lines for drawn in _sum_line(line, aligned(line), width)]


def _sum_line(line: SumLine, figures: str, width: int) -> list[Line]:
    """One line of a sum. Its words wrap, and its figures go at the right of their last line or under it."""
    if len(figures) > width:
        figures = " ".join(line.figures)
    indent, room = "  " * line.indent, width - len(figures) - 2 * bool(figures)
    beside = room >= min(_LEAST_LABEL, cell_len(indent + line.label))
    labels = [indent + text for text in wrap(line.label, (room if beside else width) - len(indent))]
    *above, last = labels if beside else [*labels, ""]
    *overflow, figures = wrap(figures, width) if len(figures) > width else [figures]
    return [
        *([(Ink("─" * width, "dim"),)] if line.ruled else []),
        *((Ink(text, line.colour, line.bold),) for text in (*above, *overflow)),
        spread(Ink(last, line.colour, line.bold), (Ink(figures, line.colour, line.bold),), width),
    ]
