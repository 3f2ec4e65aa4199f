"""A box for practice games."""

from banker.box.box_files import shipped_box
from banker.box.model import COLOURS, DISCO, STREET, UTILITY, Box, figure_keys
from banker.words import slug
from ledger.records import Json

_GROUP_SIZES = (2, 3, 3, 3, 3, 3, 3, 2)


def invented_box(game: str) -> Box:
    """The shipped names with made-up figures. It is never remembered."""
    shipped = shipped_box(game)
    flat: dict[str, Json] = {"game": game, "name": "Practice box, with invented figures"}
    if shipped.companies:
        flat |= {
            path: value for path, value in shipped.flat.items() if path.startswith(("companies", "rows"))
        }
        for rank, deed in enumerate(shipped.deeds.values()):
            figures = [800 + 200 * rank, 200, *(300 + 100 * rank + 200 * level for level in range(5))]
            flat[f"deeds.{deed.id}.name"] = deed.name
            flat |= _figures(deed.id, figure_keys(deed.kind, 1), figures)
        return Box(flat)
    streets = [deed.name for deed in shipped.deeds.values() if deed.kind == STREET]
    names = iter([*streets, *(f"Lane {number}" for number in range(1, sum(_GROUP_SIZES)))])
    for rank, (colour, size) in enumerate(zip(COLOURS, _GROUP_SIZES, strict=False)):
        flat[f"groups.{colour}.size"] = size
        for name in (next(names) for _ in range(size)):
            price, key = 70 + 44 * rank, slug(name)
            rents = [price * factor // 12 for factor in (1, 4, 9, 18, 27, 36)]
            flat |= {f"deeds.{key}.name": name, f"deeds.{key}.kind": STREET, f"deeds.{key}.group": colour}
            flat |= _figures(key, figure_keys(STREET, 1), [price, price // 2, price // 2, price, *rents])
    others = {DISCO: [190, 95, 21, 42, 84, 168], UTILITY: [140, 70, 3, 9]}
    for deed in shipped.deeds.values():
        if deed.kind in others:
            flat |= {f"deeds.{deed.id}.name": deed.name, f"deeds.{deed.id}.kind": deed.kind}
            flat |= _figures(deed.id, shipped.keys_of(deed), others[deed.kind])
    return Box(flat)


def _figures(deed: str, keys: list[str], values: list[int]) -> dict[str, int]:
    return {f"deeds.{deed}.{key}": value for key, value in zip(keys, values, strict=False)}
