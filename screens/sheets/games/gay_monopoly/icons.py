"""The icons of Gay Monopoly's own actions, by verb."""

ICONS = {
    **dict.fromkeys(("build", "unbuild", "improve"), "wine"),
    **dict.fromkeys(("straight-city", "escape", "miss"), "siren"),
    **dict.fromkeys(("manhipulation", "building-charge"), "ticket"),
    "rent": "coins",
    "salary": "landmark",
}
