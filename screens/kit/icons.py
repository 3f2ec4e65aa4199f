"""The icon of each action that both games have, by its name in the Lucide library.

A key is a button's words or an entry's verb, so the same action has the same icon everywhere.
"""

_USES = {
    "archive": ("Keeping", "Save everything"),
    "arrow-down": ("Next line",),
    "award": ("Honour",),
    "banknote": ("pay",),
    "book-open": ("Ledger",),
    "chevron-left": ("Back",),
    "chevron-right": ("Open",),
    "circle-question-mark": ("Help",),
    "coins": ("take-kitty", "Take it all"),
    "crown": ("Worth", "win"),
    "delete": ("Delete",),
    "download": ("Box file", "Table", "Game file", "Everything"),
    "ellipsis": ("More",),
    "flag": ("end", "End the game"),
    "folder-open": ("Open a file",),
    "gavel": ("Auction", "Hold the auction", "no-bids"),
    "graduation-cap": ("Practice",),
    "hand-coins": ("settle", "Debt"),
    "handshake": ("trade",),
    "history": ("History", "Past games", "The earlier box"),
    "house": ("Start screen",),
    "key-round": ("buy",),
    "landmark": ("Bank",),
    "list-filter": ("Filter",),
    "lock": ("mortgage",),
    "lock-open": ("lift",),
    "package": ("move", "Boxes"),
    "pencil": ("correct", "rename", "Note", "Not listed", "Type names", "Wrong figure?"),
    "pencil-line": ("Take over",),
    "percent": ("tax",),
    "play": ("opening", "Resume", "Start"),
    "plus": ("New game", "Add a deed", "Add a space"),
    "power": ("Quit",),
    "qr-code": ("Statement",),
    "redo-2": ("redo",),
    "rotate-ccw": ("Rematch",),
    "scale": ("setting", "allow", "House rules"),
    "scroll-text": ("figure", "Deed cards", "Its card"),
    "share-2": ("Export", "Share"),
    "skull": ("bankrupt",),
    "shuffle": ("sort-deeds", "Deal deeds"),
    "smartphone": ("Phones", "Copy cards"),
    "sun": ("Daylight",),
    "ticket": ("Card",),
    "timer": ("time-limit", "pause-clock", "resume-clock", "Time limit"),
    "trending-up": ("comeback",),
    "trash-2": ("void", "Remove", "Erase"),
    "undo-2": ("undo", "Take back"),
    "users": ("join", "leave", "Players", "Everyone"),
    "volume-2": ("Sound",),
    "wallet": ("Holdings",),
    "wrench": ("place", "count", "Rare cases"),
    "x": ("Close", "Cancel"),
}
ICONS = {use.lower(): icon for icon, uses in _USES.items() for use in uses}


def icon_for(words: str) -> str:
    """Empty if the action has none."""
    return ICONS.get(words.lower(), "")
