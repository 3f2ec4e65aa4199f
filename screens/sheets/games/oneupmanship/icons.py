"""The icons of Oneupmanship's own actions, by verb, and the notes of its moments."""

ICONS = {
    **dict.fromkeys(("tick", "row", "swing"), "chart-line"),
    **dict.fromkeys(("buy-shares", "wild-card", "meeting"), "trending-up"),
    **dict.fromkeys(("sell-shares", "sell-stock"), "trending-down"),
    **dict.fromkeys(("buy-trophy", "hock", "reclaim"), "star"),
    **dict.fromkeys(("broker-fee", "black-thursday"), "percent"),
    **dict.fromkeys(("vegas", "do-or-die", "doubles"), "dices"),
    **dict.fromkeys(("dividend", "lease"), "coins"),
    **dict.fromkeys(("claim", "win"), "crown"),
    "land": "map-pin",
    "bonus": "landmark",
    "build": "building-2",
    "contest": "swords",
    "pill": "pill",
}
TUNES = {
    "meeting": (0, 4, 7, 12),
    "swing": (12, 0, 12, 0),
    "take-kitty": (7, 7, 12),
    "vegas": (0, 12, 16, 12, 16),
    "build": (0, 2, 4, 5, 7),
    "pill": (6, 5, 0, -6),
}
