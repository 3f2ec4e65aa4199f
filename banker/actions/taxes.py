"""A tax on assets, as both games levy one."""

from banker.engine.draft import Draft
from banker.engine.worth import DUE, SUBTOTAL, WorkingLine, Worth
from banker.errors import Refused
from banker.money import dollars, percent


def assess(draft: Draft, assets: Worth, heading: str, rate: int) -> int:
    """The tax that is due. Its working is added to the draft."""
    amount, share = percent(assets.exact(), rate), f"{rate}% of {dollars(assets.known)}"
    if not amount:
        raise Refused(f"{share} rounds to nothing, so no tax is due.")
    draft.working += [
        *assets.lines,
        WorkingLine(heading, assets.known, SUBTOTAL),
        WorkingLine(share, amount, DUE),
    ]
    return amount
