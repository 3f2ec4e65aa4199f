"""Stopping a game, with a way to settle its open debts first."""

from functools import partial

from banker.actions.debts import owed_to_players
from screens.kit.cells import Cell, button
from screens.kit.colours import PRIMARY, QUIET
from screens.sheets.base.flow import Flow
from screens.sheets.session import Session


def open_debt(session: Session, player: str) -> None:
    session.unwind()
    session.open(session.game_screens.debt_sheet(session, player))


def end_flow(session: Session) -> Flow:
    def debts() -> list[Cell]:
        position = session.table.position
        return [
            button(
                f"Settle {position.name(p)}'s debt",
                partial(open_debt, session, p),
                look=PRIMARY,
                name=f"debt {p}",
            )
            for p in position.in_game
            if owed_to_players(position, p)
        ]

    def other_ways() -> list[Cell]:
        return [*debts(), button("Name a winner", naming_flow(session), "in place of the richest", QUIET)]

    return Flow(session, "end", {}, confirm=True, remedies=other_ways)


def naming_flow(session: Session) -> Flow:
    """Ends the game in favour of whoever the table names."""
    return Flow(session, "end", {}, ask=["winner"])
