"""Games on the test boxes, played by action lines."""

import sys
import tomllib
from functools import cache
from pathlib import Path

from banker.games.catalogue import GAMES
from banker.reports.snapshot import snapshot
from banker.storage.boxes import read_box
from banker.table import Table
from screens.hosts.cli import lines

DATA = Path(__file__).parents[1] / "data"
GM, OU = "gay-monopoly", "oneupmanship"
AWKWARD_NAMES = ["=1+1", "<script>", "Zoë; 2  x:y", '"', "李", "🎲|\\", "[/]", "<r>&</r>"]
BANKER = [sys.executable, "-c", "from screens.hosts.cli.main import main; main()"]


def banker_of(checkout=None):
    """The command; or that of another release, to be run in the folder of its checkout."""
    if not checkout:
        return BANKER
    project = tomllib.loads((checkout / "pyproject.toml").read_text("utf-8"))["project"]
    module, function = project["scripts"]["banker"].split(":")
    return [sys.executable, "-c", f"from {module} import {function}; {function}()"]


@cache
def box_of(game):
    return read_box(DATA / "boxes" / f"{game}.toml")


def new_table(game, *names, path=None, box=None, **settings):
    settings = {key.replace("_", "-"): value for key, value in settings.items()}
    return Table.create(path, GAMES[game], names or ["Ann", "Bo", "Cy"], settings, box or box_of(game))


def play(table, script):
    """Post each line, and return the last reply."""
    for line in script.strip().splitlines():
        reply = lines.do(table, line)
        assert reply.result == "posted", f"{line.strip()}: {reply.message}"
    return reply


def cash(table):
    return [table.position.cash(player) for player in table.position.players]


def shown(table, name):
    return snapshot(table.position)["players"][name]
