"""What a correction would change for whom, in the table's words."""

from collections.abc import Iterable

from banker import accounts
from banker.engine.bundles import item_words
from banker.engine.proposal import Proposal
from banker.money import dollars, signed
from banker.reports.labels import Labels
from banker.table import Table
from ledger.records import State


def effects(table: Table, proposal: Proposal) -> Iterable[str]:
    before, after = proposal.draft.before, proposal.draft.position
    net, labels = State(), Labels(table)
    net.apply(proposal.draft.transfers)
    for (account, item), change in sorted(net.balances.items()):
        if item == accounts.CASH:
            yield f"{labels.holder(account)}: {signed(change)}"
        elif (
            accounts.kind_of(item) == "mortgage" and before.held(account, item) and after.held(account, item)
        ):
            if account != accounts.BANK:
                old = item_words(before, item, -before.held(account, item))
                yield f"{labels.holder(account)}: {old} becomes {dollars(-after.held(account, item))}"
        elif account not in (accounts.BANK, accounts.BOX) and not accounts.is_debt(item):
            things = item_words(after if change > 0 else before, item, abs(change))
            gets = (change > 0) != accounts.is_liability(item)
            yield f"{labels.holder(account)}: {'gets' if gets else 'gives up'} {things}"
    for debtor in after.players:
        was, now = before.creditors(debtor), after.creditors(debtor)
        for creditor in {**was, **now}:
            if (owed := now.get(creditor, 0)) != was.get(creditor):
                amount = dollars(owed) if owed else "nothing"
                yield f"{after.name(debtor)} will owe {after.name(creditor)} {amount}"
