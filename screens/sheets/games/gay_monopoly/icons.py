"""The icons of Gay Monopoly's own actions, by verb, and the notes of its moments."""

ICONS = {
    **dict.fromkeys(("build", "unbuild", "improve"), "wine"),
    **dict.fromkeys(("straight-city", "escape", "miss"), "siren"),
    **dict.fromkeys(("manhipulation", "building-charge"), "ticket"),
    "rent": "coins",
    "salary": "landmark",
}
TUNES = {"buy": (0, 4, 7, 12), "build": (0, 7, 9, 12, 16), "rent": (0, 0, 0, -4), "tax": (12, 12, 12, 9, 5)}
