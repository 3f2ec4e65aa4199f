"""The players of a game in progress: one joins, is renamed, or leaves."""

from collections.abc import Iterable
from functools import partial

from banker.actions.debts import owed_to_players
from banker.actions.opening import spare_token_note
from banker.engine.proposal import Proposal
from screens.kit.cells import Row, button, gap, list_cell, typing
from screens.kit.colours import PRIMARY, QUIET
from screens.kit.content import ListRow
from screens.sheets.base.flow import Flow
from screens.sheets.base.players import badge_of
from screens.sheets.base.sheet import Sheet
from screens.sheets.play.ending import open_debt
from screens.sheets.session import Session


class PlayersSheet(Sheet):
    """A line for each player, with a button for their leaving."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, "Players", "Tap a name to change it. A leaver's holdings go to the Bank")

    def _leave(self, player: str) -> None:
        session, who = self.session, {"player": player}
        remedies = [
            button("Settle", partial(open_debt, session, player), "raise the money", PRIMARY),
            Flow(session, "bankrupt", who, confirm=True).button("Bankrupt"),
        ]
        owing = owed_to_players(self.position, player)
        Flow(session, "leave", who, confirm=True, remedies=lambda: remedies if owing else [])()

    def body(self) -> Iterable[Row]:
        for player in self.position.players:
            name = ListRow(self.name(player), badges=(badge_of(self.position, player),), end="edits")
            rename = list_cell(name, Flow(self.session, "rename", {"player": player}), f"rename {player}")
            leave = partial(self._leave, player) if player in self.position.in_game else None
            token = Flow(self.session, "token", {"player": player}, self)
            tokens = (
                [token.button("Token", name=f"token {player}", width=10)]
                if self.table.game.tokens and leave
                else []
            )
            yield Row(
                [
                    typing(rename),
                    *tokens,
                    button("Leave", leave, look=QUIET, name=f"leave {player}", width=12),
                ]
            )

    def _joined(self, _: Proposal) -> None:
        self.session.notice = spare_token_note(self.table.game, len(self.position.in_game))

    def foot(self) -> Iterable[Row]:
        join = Flow(self.session, "join", {}, then=self._joined).button("Join", "with the starting cash")
        yield Row([gap(), typing(join)])
