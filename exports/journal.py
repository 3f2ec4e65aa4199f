"""A journal for hledger and ledger, closed by an assertion of every balance."""

from exports.books import Books
from exports.identifiers import Identifiers, dated

# hledger ends a description at ; and splits it at |, and a journal has no escapes: use the wide forms.
_LOOK_ALIKES = str.maketrans(";|", "；｜")


def render(books: Books) -> bytes:
    names = Identifiers(books)
    codes = {item: code if code.isalpha() else f'"{code}"' for item, code in names.codes.items()}
    lines = [f"; {books.game.title}, exported by Banker"]
    for day, entry in dated(books):
        lines += ["", f"{day} ({entry.number}) {books.history.words(entry).translate(_LOOK_ALIKES)}"]
        lines += [
            f"    ; action: {entry.action}",
            *(f"    ; {mark}: yes" for mark in books.history.marks(entry)),
        ]
        for credit, debit, item, quantity, _ in entry.transfers:
            lines.append(f"    {names.account(debit, item)}  {quantity} {codes[item]}")
            lines.append(f"    {names.account(credit, item)}  {-quantity} {codes[item]}")
    lines += ["", f"{day} Closing balances"]
    for account, item, _, _, balance in books.trial_balance:
        lines.append(f"    {names.account(account, item)}  0 {codes[item]} = {balance} {codes[item]}")
    return "\n".join([*lines, ""]).encode()
