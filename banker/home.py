"""The data folder: games, remembered boxes, backups, and what was played last."""

import hashlib
import json
import os
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path

import platformdirs

from banker.box.checks import check_box
from banker.box.files import box_text, read_box, shipped_box
from banker.box.model import Box
from banker.errors import Refused
from banker.position import BOX_FACT
from ledger.files import staged
from ledger.records import Fact, Json

_RECENT = 50


def folder(*parts: str) -> Path:
    root = os.environ.get("BANKER_HOME") or platformdirs.user_data_dir("banker", appauthor=False)
    return Path(root, *parts).expanduser()


def write(path: Path, text: str, mode: int = 0o666) -> None:
    """Whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with staged(path, replace=True) as scratch:
        scratch.touch(mode)
        scratch.write_text(text, encoding="utf-8")


def unused(path: Path) -> Path:
    """`path`, or the first of name-2, name-3… that is free."""
    options = (path.with_stem(f"{path.stem}-{number}") if number > 1 else path for number in count(1))
    return next(option for option in options if not option.exists())


def new_game_path(game: str, shelf: str = "games") -> Path:
    folder(shelf).mkdir(parents=True, exist_ok=True)
    return unused(folder(shelf, f"{game}-{datetime.now():%Y-%m-%d-%H%M%S}.db"))


def key_of(path: Path) -> str:
    """Stands for a game file in a backup's name or a link."""
    return hashlib.sha256(os.fsencode(path.resolve())).hexdigest()[:16]


def is_there(path: Path) -> bool:
    """False for a path that cannot even be looked at."""
    try:
        return path.is_file()
    except OSError:
        return False


def read_json(path: Path) -> Json:
    """None unless it can be read. What is kept this way is never the only copy of anything."""
    try:
        return json.loads(path.read_text(encoding="utf-8"))
    except (OSError, ValueError, RecursionError):
        return None


# Boxes


def box_path(game: str) -> Path:
    return folder("boxes", f"{game}.toml")


def remembered_box(game: str) -> Box:
    return read_box(box_path(game), game) if box_path(game).exists() else shipped_box(game)


def read_box_file(path: Path, game: str | None = None) -> Box:
    """A table is laid over the remembered box, so that it keeps the stock board and the cards."""

    def beneath(game: str) -> Box:
        try:
            return remembered_box(game)
        except Refused:  # importing is how an unreadable box is replaced
            return shipped_box(game)

    return read_box(path, game, beneath)


def replace_box(box: Box) -> Path | None:
    """Remember this box. Returns where the one before it is kept."""
    path, kept = box_path(box.game), None
    if path.exists():
        kept = unused(path.with_stem(f"{path.stem}-replaced"))
        kept.write_bytes(path.read_bytes())
    write(path, box_text(box))
    return kept


def remember_figures(box: Box, facts: Iterable[Fact]) -> str:
    """Pass on only what an entry changed, so an old game cannot erase what newer ones taught.

    The entry is already safe, so a failure is returned as a sentence and not raised.
    """
    changed = [fact.name.removeprefix(BOX_FACT) for fact in facts if fact.name.startswith(BOX_FACT)]
    if not changed:
        return ""
    try:
        flat = remembered_box(box.game).flat
        for path in changed:
            subject = ".".join(path.split(".")[:2])
            # The remembered box may have lost this deed, or never had it.
            if path.startswith(("deeds.", "companies.")) and f"{subject}.name" not in flat:
                flat |= {key: value for key, value in box.flat.items() if key.startswith(f"{subject}.")}
            flat[path] = box.flat.get(path)
        check_box(taught := Box(flat))
        write(box_path(box.game), box_text(taught))
    except (Refused, OSError) as error:
        return f"This game has the figure, but the next one will not: {error}"
    return ""


# What was played last. It is a convenience, so a fault here never stops a game.


def recent(kind: str) -> list[str]:
    values = read_json(folder(f"recent-{kind}.json"))
    return [value for value in values if isinstance(value, str)] if isinstance(values, list) else []


def note_recent(kind: str, values: Iterable[str]) -> None:
    known = recent(kind)
    if (latest := list(dict.fromkeys([*values, *known]))[:_RECENT]) != known:
        with suppress(OSError):
            write(folder(f"recent-{kind}.json"), json.dumps(latest))


def last_played() -> Path | None:
    return next((path for path in map(Path, recent("games")) if is_there(path)), None)
