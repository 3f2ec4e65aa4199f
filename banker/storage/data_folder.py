"""The data folder: where things go in it, and what was played last."""

import hashlib
import json
import os
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path

import platformdirs

from ledger.files import staged
from ledger.records import Json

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


def preference(name: str) -> bool:
    return read_json(folder(f"prefer-{name}.json")) is True


def prefer(name: str, wanted: bool) -> None:
    with suppress(OSError):
        write(folder(f"prefer-{name}.json"), json.dumps(wanted))
