"""A player's tile: name, standing, what the last entry did to them, and cash in large digits."""

from banker.money import dollars
from banker.position import OUT, Position
from banker.statement import standing
from screens.kit.cells import Cell, Row, Tap, gap
from screens.kit.colours import PANEL, Look
from screens.kit.figures import large
from screens.kit.text import Ink, Line, fit, middle, spread, width_of
from screens.sheets.sheet import colour_of

_NAME_ROOM = 6  # a name gives way to its badges, down to this


def player_tile(
    position: Position, player: str, tap: Tap, income: Cell, *, chosen: bool, change: int | None
) -> Cell:
    """`change` is None when the last entry left the player alone."""
    colour, out = colour_of(player), position.status(player) == OUT
    look = Look("fresh", "text") if chosen or change is not None else PANEL
    name = Ink(position.name(player), "dim" if out else colour, True)
    if chosen:
        name = Ink(f"▶ {name.text}", "dark", True, colour)
    badges = [Ink(f" {_short(word)} ", "dark", True, "warn") for word in standing(position, player)]
    if change:
        badges.insert(
            1,
            Ink(
                f" {'▲' if change > 0 else '▼'} {dollars(abs(change))} ",
                "dark",
                True,
                "good" if change > 0 else "bad",
            ),
        )
    cash = dollars(position.cash(player))

    def face(width: int, height: int) -> list[Line]:
        edge, room = Ink("▌", "dim" if out else colour), width - 1 - income.width
        shown = list(badges)
        if height < 4:  # the button takes the whole right side
            badge = [ink._replace(text=fit(ink.text.strip(), room)) for ink in shown[:1]]
            lines = [
                spread(name, (), room),
                (Ink(fit(cash, room), bold=True),),
                (*badge,),
            ]
            return [(edge, *line) for line in lines]
        while len(shown) > 1 and width_of(shown) > width - 2 - min(width_of([name]), 2 * _NAME_ROOM):
            shown.pop()
        shown = [ink._replace(text=fit(ink.text, width - 2 - _NAME_ROOM)) for ink in shown]
        digits = middle(large(cash, room - 1, "dim" if out else colour if chosen else ""), height - 1)
        lines = [spread(name, tuple(shown), width - 1), *digits, (), ()]
        return [(edge, *line) for line in lines]

    return Cell(face, tap, player, look, inset=() if out else [Row([gap(), income])])


def _short(word: str) -> str:
    return word.replace(", missed ", " ×").replace("Scarlet ", "")
