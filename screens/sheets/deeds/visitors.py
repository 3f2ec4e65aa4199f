"""Who landed on an owned deed, for a sheet that was opened by tapping the deed first."""

from collections.abc import Container

from banker.errors import Refused, Unanswered
from screens.kit.cells import Grid, Row, caption
from screens.kit.colours import Look, colour_of
from screens.sheets.base.asking import WHO_WIDTH
from screens.sheets.base.deed_tile import toll_words
from screens.sheets.base.flow import Flow
from screens.sheets.base.sheet import Sheet


def visitor_rows(
    sheet: Sheet, key: str, stay: Sheet | None, question: str = "", spared: Container[str] = ()
) -> list[Row]:
    """A button for each player who could owe its toll, which charges it. The rules let the `spared` off."""
    position, verb = sheet.position, sheet.table.game.toll
    deed = position.box.deeds[key]
    flows = {p: Flow(sheet.session, verb, {"player": p, "deed": key}, stay) for p in position.in_game}
    cells = [
        flow.button(
            sheet.name(player),
            f"No {verb}" * (player in spared),
            look=Look(colour_of(player), "dark"),
            name=player,
        )
        for player, flow in flows.items()
        if isinstance(problem := flow.preview.problem, Unanswered) or not isinstance(problem, Refused)
    ]
    toll = toll_words(position, deed)
    asked = (question or f"Who landed on {deed.name}?") + ("" if "?" in toll else f" They pay {toll} {verb}")
    return [caption(asked), Row(cells, tight=True, grid=Grid(WHO_WIDTH))] if toll and cells else []
