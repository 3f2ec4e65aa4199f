"""The icons of Oneupmanship's own actions, by verb."""

ICONS = {
    **dict.fromkeys(("tick", "row"), "chart-line"),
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
