"""The formats on offer, and saving one without overwriting anything."""

import gc
import importlib
import os
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from banker.errors import Refused
from banker.storage import data_folder
from banker.table import Table
from exports.books import Books
from ledger.failures import translate_errors
from ledger.files import write_whole


@dataclass(frozen=True)
class Format:
    """One export format: the module that writes it, and how it is offered."""

    module: str  # imported when used, so that launching the app does not pay for every writer
    title: str
    purpose: str
    media_type: str = "text/plain; charset=utf-8"


FORMATS = {
    "html": Format("report", "Report", "The story of the game, to read or print", "text/html; charset=utf-8"),
    "svg": Format("picture", "Picture", "The winner, the standings and the honours", "image/svg+xml"),
    "xlsx": Format(
        "workbook",
        "Excel",
        "Standings, journal and statements",
        "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    ),
    "csv": Format("csv_rows", "CSV", "One row for each transfer", "text/csv; charset=utf-8"),
    "json": Format("json_game", "JSON", "The whole game, for programs", "application/json"),
    "journal": Format("journal", "Journal", "For hledger and ledger"),
    "beancount": Format("beancount_text", "Beancount", "With each day's prices"),
}


def render(table: Table, name: str) -> bytes:
    writer = importlib.import_module(f"exports.{FORMATS[name].module}")
    gc.disable()  # on a long game, a quarter of the time went on searching records that are all in use
    try:
        with table.ledger.as_damage():
            data: bytes = writer.render(Books(table))
    finally:
        gc.enable()
    return data


def file_name(table: Table, name: str) -> str:
    return f"{table.game.id}-{table.began:%Y-%m-%d-%H%M%S}.{name}"


def write(path: Path, data: bytes, *, replace: bool = False) -> None:
    with translate_errors(path, f"{path} could not be written"):
        write_whole(path, data, replace=replace)


def downloads_folder() -> Path:
    if "com.termux" not in os.environ.get("PREFIX", ""):
        return platformdirs.user_downloads_path()
    # Termux's own folders cannot be opened by any other app.
    if not (shared := Path.home() / "storage" / "downloads").is_dir():
        raise Refused("To save where other apps can see it, run termux-setup-storage once, and allow it.")
    return shared


def write_in(folder: Path | None, name: str, data: bytes) -> Path:
    """Write a file under a name that is free, in the downloads folder unless another is given."""
    folder = folder or downloads_folder()
    with translate_errors(folder, f"{folder} cannot be used"):
        folder.mkdir(parents=True, exist_ok=True)
    write(path := data_folder.unused(folder / name), data)
    return path


def save_in(table: Table, name: str, folder: Path | None = None) -> Path:
    return write_in(folder, file_name(table, name), render(table, name))
