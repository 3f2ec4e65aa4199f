"""The names of accounts and items in the ledger. They are part of the file format."""

BANK = "bank"
KITTY = "kitty"
BOX = "box"  # where the pieces that are limited in number come from
EVERYONE = "everyone"  # an answer, never an account

CASH = "cash"
KEEPER = "keeper"  # a card that a player keeps

# A liability is a claim in dollars: the debtor's balance is negative and the creditor's positive.
HOCK = "hock"
_LIABILITIES = (HOCK, "mortgage", "debt", "pill")


def seat(number: int) -> str:
    return f"player-{number}"


def seat_number(player: str) -> int:
    return int(player.removeprefix("player-"))


def is_player(account: str) -> bool:
    return account.startswith("player-")


def lot(deed: str) -> str:
    """The account that holds a deed's buildings, so that they go wherever the deed goes."""
    return f"lot:{deed}"


def keeper(name: str) -> str:
    """A keeper card that has been given a name."""
    return f"{KEEPER}:{name}"


def title(deed: str) -> str:
    """The item that is a deed's title card."""
    return f"deed:{deed}"


def mortgage(deed: str) -> str:
    return f"mortgage:{deed}"


def debt(debtor: str) -> str:
    return f"debt:{debtor}"


def pill(debtor: str) -> str:
    return f"pill:{debtor}"


def debts(debtor: str) -> tuple[str, ...]:
    """Every claim that a player must settle."""
    return debt(debtor), pill(debtor)


def kind_of(name: str) -> str:
    return name.partition(":")[0]


def subject_of(name: str) -> str:
    return name.partition(":")[2]


def is_liability(item: str) -> bool:
    return kind_of(item) in _LIABILITIES


def is_debt(item: str) -> bool:
    return kind_of(item) in ("debt", "pill")


def is_debtor(account: str, liability: str) -> bool:
    """Which side of a claim an account is on. Only the Bank lends on deeds and trophies."""
    return subject_of(liability) == account if is_debt(liability) else account != BANK
