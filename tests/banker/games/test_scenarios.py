"""Worked games (model-computed from the rulebooks), played in-process.

`== title` starts one, `new` opens it, an action line must post unless `-> result` follows it,
`-> @label` names its entry, `-> cautioned` and `-> plain` post with and without cautions,
`-> changes @label` and `-> lists @label` post with that entry in `changed` or in `dependents`,
and an indented line checks the position.
"""

import json
import shlex

import pytest

from banker.games.catalogue import GAMES
from banker.reports.snapshot import snapshot
from banker.table import Table
from screens.hosts.cli import lines
from tests.support.games import DATA, box_of, new_table

SCENARIOS = {
    f"{path.stem}: {block.splitlines()[0]}": block.splitlines()[1:]
    for path in sorted((DATA / "scenarios").glob("*.txt"))
    for block in path.read_text(encoding="utf-8").split("== ")[1:]
}


def check(position, text):
    path, expected = (part.strip() for part in text.split("=", 1))
    found = position["players"] if path.split(".")[0] in position["players"] else position
    for key in path.split("."):
        found = found[key]
    assert (found if isinstance(found, str) else json.dumps(found)) == expected, path


def act(table, line, labels):
    action, _, outcome = (part.strip() for part in line.partition("->"))
    for label, number in labels.items():
        action = action.replace(label, str(number))
    before = table.ledger.last_number()
    reply = lines.do(table, action)
    listed = outcome.split()[1:] if outcome.startswith(("lists ", "changes ")) else []
    posts = outcome[:1] in ("", "@") or outcome in ("cautioned", "plain") or listed
    result, _, figure = ("posted" if posts else outcome).partition(" ")
    assert reply.result == result and figure in ("", reply.figure), f"{action}: {reply.message}"
    if outcome in ("cautioned", "plain"):
        assert bool(reply.cautions) == (outcome == "cautioned"), action
    assert {labels[label] for label in listed} <= set(
        reply.dependents if outcome.startswith("lists ") else reply.changed
    ), action
    assert table.ledger.last_number() == before + (result == "posted")
    if outcome.startswith("@"):
        labels[outcome] = reply.entry


@pytest.mark.parametrize("title", SCENARIOS)
def test_scenario(title, tmp_path):
    first, *rest = [line for line in SCENARIOS[title] if not lines.is_blank(line)]
    _, game, *words = shlex.split(first)
    pairs = dict(word.split("=") for word in words if "=" in word)
    box = box_of(f"{game}-{pairs.pop('box')}" if "box" in pairs else game)
    settings = {key: GAMES[game].settings[key].read(value) for key, value in pairs.items()}
    names, labels = [word for word in words if "=" not in word], {}
    with new_table(game, *names, path=tmp_path / "g.db", box=box, **settings) as table:
        for line in rest:
            if line[0].isspace():
                for text in line.split(";"):
                    check(snapshot(table.position), text)
            else:
                act(table, line, labels)
    with Table.open(tmp_path / "g.db") as reopened:
        assert snapshot(reopened.position) == snapshot(table.position)
        assert reopened.faults() == []
