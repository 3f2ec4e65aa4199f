"""A tile as lines of coloured text. The fewer lines it is given, the fewer of its parts it shows."""

from collections.abc import Sequence
from functools import lru_cache, partial

from rich.cells import cell_len

from screens.kit.colours import CHOSEN
from screens.kit.content import Badge, Chip, Holder, Meter, Tile
from screens.painters.terminal.numerals import large
from screens.painters.terminal.text import Ink, Line, fit, middle, short, spread, width_of, wrap

_NAME_ROOM = 10  # a heading gives way to its chips, down to this
_CHIP_ROOM = 8  # with less beside the heading, chips go under the figure
_PADDED = 15  # a tile wider than this keeps a column clear on each side
_BADGE = 3
_UNDER_A_PRICE = 4  # lines, for its range and its holders
_TOWER = "▁▂▃▄▅▆▇█"
_LARGE = 3  # the lines of a figure in block digits


@lru_cache(maxsize=256)
def tile_lines(tile: Tile, corner: int, chosen: bool, width: int, height: int) -> list[Line]:
    """`corner` is the width of the button that lies on its lower right."""
    if tile.badge and not tile.strip:
        edge = Ink("▌", tile.colour)
        lines = _player(tile, corner, chosen, width - 1, height)
        return [(edge, *line) for line in (*lines, *[()] * height)][:height]
    draw = partial(_deed, chosen=chosen) if tile.strip else _panel
    if width - 2 < _PADDED - 2 * bool(tile.strip):
        return draw(tile, width, height)
    lines = draw(tile, width - 2, height)
    edges = (Ink(" ", back=line[-1].back if line and tile.strip else "") for line in lines)
    return [(edge, *line, edge) for edge, line in zip(edges, lines, strict=True)]


def badge_ink(badge: Badge) -> Ink:
    room = max(_BADGE - cell_len(badge.initials), 0)
    return Ink(" " * ((room + 1) // 2) + badge.initials + " " * (room // 2), "dark", True, badge.colour)


def _shared(first: Chip, second: Chip, room: int) -> Chip:
    """Two chips as one. The first gives up its figure; the second, if it must, all but a word or initials."""
    lead, words = first.text.split()[0], second.text.split()
    texts = (f"{lead}·{rest}" for rest in (second.text, words[0], "".join(word[0] for word in words)))
    return Chip(next((text for text in texts if cell_len(text) <= room), lead), first.colour)


def _chips(chips: Sequence[Chip], room: int) -> Line:
    """The chips that fit on a tile. Where room is short, two of one colour are joined."""
    shown: list[Ink] = []
    if (
        len(chips) > 1
        and chips[0].colour == chips[1].colour
        and len(chips[0].text + chips[1].text) + 4 > room
    ):
        chips = [_shared(chips[0], chips[1], room), *chips[2:]]
    for chip in chips:
        ink = Ink(f" {chip.text} ", "dark", True, chip.colour)
        if width_of([*shown, ink]) <= room:
            shown.append(ink)
        elif not shown and room > 0:
            shown.append(ink._replace(text=short(chip.text, room)))
    return tuple(shown)


def _player(tile: Tile, corner: int, chosen: bool, width: int, height: int) -> list[Line]:
    assert tile.badge
    badge, room = badge_ink(tile.badge), width - corner
    name = Ink(
        f" {'▶ ' * chosen}{tile.heading}", "dark" if chosen else tile.colour, True, tile.colour * chosen
    )

    def heading(right: Line, width: int) -> Line:
        return badge, *spread(name, right, width - width_of([badge]))

    if tile.compact:
        worth = [(Ink(fit(tile.progress.words, width), "dim"),)] if tile.progress else []
        name = name._replace(text=fit(f"{'▶' * chosen}{tile.heading}", width))
        return [(name,), (Ink(tile.figure, tile.figure_colour, True),), *worth, _chips(tile.chips, width)]
    if tile.progress:
        figure = Ink(fit(tile.figure, room), tile.figure_colour, True)
        return [heading((), width), (figure,), _progress(tile, room), _chips(tile.chips, room)]
    if height <= _LARGE or not tile.large:  # the button takes the whole right side
        figure = Ink(fit(tile.figure, room), tile.figure_colour, True)
        return [heading((), room), (figure,), _chips(tile.chips, room)]
    digits, beside = large(tile.figure, room - 1, tile.figure_colour, tile.longest), width - _NAME_ROOM - 2
    if beside < _CHIP_ROOM and len(digits) + 1 < height:
        return [heading((), width), *digits, _chips(tile.chips, room)]
    return [heading(_chips(tile.chips, beside), width), *middle(digits, height - 1)]


def _progress(tile: Tile, width: int) -> Line:
    """A progress meter, after its figure. The figure is shown whole or not at all."""
    assert tile.progress
    percent, words = tile.progress
    words = f"{words} " if 0 < len(words) < width else ""
    room = max(width - len(words) - 1, 0)
    filled = percent * room // 100
    return Ink(words, "dim"), Ink("█" * filled, tile.colour), Ink("░" * (room - filled), "dim")


def _strip(tile: Tile, width: int, height: int) -> list[Line]:
    """A deed's name on its colour. Its pips and its tag go on the lowest line that has room."""
    assert tile.strip
    back, ink = tile.strip
    count = tile.pips.number if tile.pips else 0
    mark = _TOWER[min(count, len(_TOWER)) - 1] if tile.pips and tile.pips.tower else "■"
    pips = tile.pips.word[:4].upper() if tile.pips and tile.pips.word else f"{count}{mark}" * bool(count)
    marks = Ink(f"{pips} {tile.tag}".strip(), ink, True, back)
    names = [*wrap(tile.heading, width, height), *[""] * height][:height]
    free = [at for at, name in enumerate(names) if cell_len(name) + len(marks.text) < width]
    marked = max(free, default=height - 1)
    return [
        spread(Ink(name, ink, True, back), (marks,) * (at == marked), width) for at, name in enumerate(names)
    ]


def _deed(tile: Tile, width: int, height: int, chosen: bool) -> list[Line]:
    """A deed's tile: its coloured strip, over a line with its owner and its figure."""
    lines = _strip(tile, width, 2 if height <= 4 else 3)
    lines += [()] * (height - 1 - len(lines))
    words = tile.figure.replace(" × ", "×")
    figure = Ink(
        words if len(words) <= width else words.rpartition(" ")[2], tile.figure_colour, bool(tile.badge)
    )
    owner = [badge_ink(tile.badge)] if tile.badge and len(figure.text) + _BADGE <= width else []
    left = width - width_of(owner)
    notes = (f" {tile.badge.name}",) if tile.badge and owner else tile.notes
    note = next((note for note in notes if cell_len(note) + len(figure.text) + (not owner) < left), "")
    foot = spread(Ink(note, tile.badge.colour if tile.badge else "dim"), (figure,), left)
    if chosen:
        foot = tuple(part._replace(colour=CHOSEN.ink, back=CHOSEN.back) for part in foot)
    return [*lines, (*owner, *foot)]


def _panel(tile: Tile, width: int, height: int) -> list[Line]:
    """A heading and a figure, over whatever else there is room for."""
    heading = Ink(short(tile.heading, width), tile.colour, True)
    trend = (Ink(tile.trend.text, tile.trend.colour, True),) if tile.trend else ()
    notes: list[Line] = [(Ink(line, "dim"),) for note in tile.notes for line in wrap(note, width)]
    if height == 1:
        return [spread(heading, (Ink(tile.figure, bold=True),), width)]
    cramped = tile.meter and width < _PADDED - 1
    if not tile.large or cramped or height < 1 + _LARGE + len(notes) + _UNDER_A_PRICE * bool(tile.meter):
        fits = len(tile.figure) + width_of(trend) < width
        lines = [(heading,), spread(Ink(tile.figure, tile.figure_colour, True), trend * fits, width)]
    else:
        lines = [spread(heading, trend, width), *large(tile.figure, width, tile.figure_colour)]
    if len(lines) == 2 and not (notes or tile.holders or tile.meter):
        return middle(lines, height + 1)
    lines += [_meter(tile.meter, width)] if tile.meter and height - len(lines) >= _UNDER_A_PRICE - 1 else []
    lines += notes
    return [*lines, *_holders(tile.holders, width, height - len(lines))][:height]


def _meter(meter: Meter, width: int) -> Line:
    low, value, high = meter
    room = width - len(f"{low}{high}")
    if room < 1:
        return ()
    place = (value - low) * (room - 1) // (high - low or 1)
    return (
        Ink(f"{low}{'─' * place}", "dim"),
        Ink("●", "accent"),
        Ink(f"{'─' * (room - 1 - place)}{high}", "dim"),
    )


def _holders(holders: Sequence[Holder], width: int, height: int) -> list[Line]:
    """The holders' badges and their counts, with their values if each has a line. No figure is cut."""
    if not holders or height < 1:
        return []
    each = max(len(holder.number) for holder in holders) + 4
    if len(holders) <= height and each + max(len(holder.value) for holder in holders) < width:
        return [
            (badge_ink(badge), *spread(Ink(f" {count}", bold=True), (Ink(value, "dim"),), width - _BADGE))
            for badge, count, value in holders
        ]
    across = max((width + 1) // (each + 1), 1)
    entries: list[Line] = [
        (badge_ink(badge), Ink(f" {count}".ljust(each - 3) if each <= width else "", bold=True))
        for badge, count, _ in holders
    ]
    if len(entries) > across * height > 1:
        entries[across * height - 1 :] = [(Ink(f"+{len(entries) - across * height + 1}", "dim"),)]
    rows = (entries[start : start + across] for start in range(0, len(entries), across))
    return [tuple(ink for entry in row for ink in (*entry, Ink(" ")))[:-1] for row in rows][:height]
