"""A player's tile: name, standing, what the last entry did to them, and cash in large digits."""

from rich.cells import cell_len

from banker.engine.accounts import TROPHY
from banker.engine.position import OUT, Position
from banker.money import dollars
from banker.reports.statement import SCARLET_B, standing
from screens.kit.cells import Cell, Row, Tap, gap
from screens.kit.colours import DANGER, PANEL, Look
from screens.kit.numerals import large
from screens.kit.text import Ink, Line, fit, middle, spread, width_of
from screens.sheets.sheet import colour_of

_NAME_ROOM = 7  # a name gives way to its badges, down to this


def short_name(position: Position, player: str, width: int) -> str:
    """Cut to fit. If another name would be cut the same, it ends in the letter that tells them apart."""
    name = position.name(player)
    cut = fit(name, width)
    alike = [other for p in position.players if p != player and fit(other := position.name(p), width) == cut]
    if not alike:
        return cut
    letter = next((c for at, c in enumerate(name) if all(other[at : at + 1] != c for other in alike)), "")
    return fit(name, width - cell_len(letter)) + letter


def _badges(position: Position, player: str, change: int | None) -> list[Ink]:
    """Most important first."""
    words = standing(position, player)
    notes = [Ink(f" {w.replace(', missed ', ' ×')} ", "dark", True, "warn") for w in words if w != SCARLET_B]
    letter = [Ink(" B ", DANGER.ink, True, DANGER.back)] * (SCARLET_B in words)
    moved = []
    if change:
        arrow, colour = ("▲", "good") if change > 0 else ("▼", "bad")
        moved.append(Ink(f" {arrow} {dollars(abs(change))} ", "dark", True, colour))
    trophies = position.free(player, TROPHY)
    return [
        *notes[:1],
        *letter,
        *moved,
        *notes[1:],
        *[Ink(f" ★ {trophies} ", "accent", True)] * bool(trophies),
    ]


def _those_that_fit(badges: list[Ink], room: int) -> Line:
    shown = [
        badge._replace(text=fit(badge.text.strip(), room)) if width_of([badge]) > room else badge
        for badge in badges[:1]
    ]
    for badge in badges[1:]:
        if width_of([*shown, badge]) <= room:
            shown.append(badge)
    return tuple(shown)


def player_tile(
    position: Position, player: str, tap: Tap, income: Cell, *, chosen: bool, change: int | None
) -> Cell:
    """`change` is None when the last entry left the player alone."""
    out, cash = position.status(player) == OUT, dollars(position.cash(player))
    colour, badges = "dim" if out else colour_of(player), _badges(position, player, change)

    def name_row(right: Line, width: int) -> Line:
        name = short_name(position, player, width - width_of(right) - bool(right) - 2 * chosen)
        return spread(
            Ink(f"▶ {name}", "dark", True, colour) if chosen else Ink(name, colour, True), right, width
        )

    def face(width: int, height: int) -> list[Line]:
        room = width - 1 - income.width
        if height < 4:  # the button takes the whole right side
            lines = [name_row((), room), (Ink(fit(cash, room), bold=True),), _those_that_fit(badges, room)]
        else:
            digits = middle(large(cash, room - 1, colour if chosen or out else ""), height - 1)
            lines = [name_row(_those_that_fit(badges, width - 2 - _NAME_ROOM), width - 1), *digits, (), ()]
        return [(Ink("▌", colour), *line) for line in lines]

    look = Look("fresh", "text") if chosen or change is not None else PANEL
    return Cell(face, tap, player, look, inset=() if out else [Row([gap(), income])])
