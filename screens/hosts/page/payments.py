"""What the page shows large for a moment when an entry moves money."""

from banker.accounts import CASH, is_player
from banker.engine.position import Position
from banker.money import dollars
from ledger.records import Entry, Json
from screens.painters.page.messages import Payment
from screens.sheets.base.players import badge_of


def payment_in(entry: Entry, position: Position) -> Payment | None:
    """The payment that an entry made in play.

    None unless cash went from one holder to others, or from several to one.
    """
    cash = [transfer for transfer in entry.transfers if transfer.item == CASH]
    payers, payees = {transfer.credit for transfer in cash}, {transfer.debit for transfer in cash}
    if entry.target or entry.action == "count" or 1 not in (len(payers), len(payees)) or payers & payees:
        return None

    def party(holders: set[str]) -> Json:
        holder, *others = holders
        if others:
            return f"{len(holders)} players"
        return badge_of(position, holder)._asdict() if is_player(holder) else position.subject(holder)

    return Payment(dollars(sum(transfer.quantity for transfer in cash)), party(payers), party(payees))
