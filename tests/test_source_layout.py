"""The shape of the source, beyond what import-linter holds."""

import ast
import re
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[1]
FILES = [
    path.relative_to(ROOT)
    for floor in ("banker", "exports", "ledger", "screens")
    for path in (ROOT / floor).rglob("*")
    if path.is_file() and path.suffix != ".pyc"
]
MODULES = [path for path in FILES if path.suffix == ".py" and not path.stem.startswith("__")]
# Words of one game only, but for where they are plain English.
OF_ONE_GAME = re.compile(
    r"gay.?monopoly|oneupmanship|stonewall|straight.?city|bathhouse|street|disco\b|utilit|salary|jackpot"
    r"|\btroph|hock|\bpill|charity|scarlet|hester|compan(y|ies)|ladder|indicator|dividend|\bleases?\b|penthouse"
    r"|free lunch|stock board|\bbars?\b(?! in the gutter)|\bshares\b(?! a )|\bstories",
    re.IGNORECASE,
)


def of_a_game(path):
    return "games" in path.parts[:-2]


def test_only_the_catalogues_and_the_file_formats_names_mention_one_game():
    shared = (path for path in FILES if not of_a_game(path))
    mentions = {path.as_posix() for path in shared if OF_ONE_GAME.search((ROOT / path).read_text("utf-8"))}
    assert mentions == {"banker/games/catalogue.py", "screens/sheets/games/known.py", "banker/accounts.py"}


def test_each_class_has_a_name_of_its_own():
    trees = (ast.parse((ROOT / path).read_text(encoding="utf-8")) for path in MODULES)
    names = Counter(node.name for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []
