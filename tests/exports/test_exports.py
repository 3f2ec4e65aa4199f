"""Whole random games with awkward names, read back by other people's programs."""

import csv
import io
import json
import os
import random
import re
import shutil
import subprocess
from collections import Counter
from dataclasses import replace
from datetime import datetime
from html.parser import HTMLParser

import openpyxl
import pytest
from beancount import loader
from beancount.core import data as bean

from banker.errors import Refused
from banker.reports import story
from banker.storage.boxes import shipped_box
from banker.table import Table
from exports import formats
from exports.books import Books
from exports.identifiers import Identifiers
from tests.support.chance import attempt
from tests.support.games import AWKWARD_NAMES, GM, OU, new_table, play


@pytest.fixture(scope="module", params=[(game, seed) for game in (GM, OU) for seed in (1, 2)], ids=str)
def table(request):
    game, seed = request.param
    chance, table = random.Random(seed), new_table(game, *AWKWARD_NAMES)
    table.act("pay", {"from": "player-1", "to": "bank", "amount": 1, "reason": '=A1 ; "x" | <b> \\'})
    for name in ("李", "Null", "Null!", "9"):
        table.act("add-deed", {"name": name})
    for _ in range(500):
        attempt(chance, table)
    return table


def nonzero(sums):
    return {key: quantity for key, quantity in sums.items() if quantity}


def by_identifier(table):
    names, balances = Identifiers(Books(table)), table.position.state.balances
    expected = {(names.account(*key), names.codes[key[1]]): quantity for key, quantity in balances.items()}
    assert len(expected) == len(balances)
    return expected


def by_label(table, label=lambda text: text):
    labels = Books(table).labels
    return {(label(labels.account(who)), item): n for (who, item), n in table.position.state.balances.items()}


def by_name(table):
    labels = Books(table).labels
    return {
        (labels.holder(who), labels.item(item)): n for (who, item), n in table.position.state.balances.items()
    }


def summed(rows):
    sums = Counter()
    for debit, credit, item, quantity in rows:
        sums[debit, item] += int(quantity)
        sums[credit, item] -= int(quantity)
    return nonzero(sums)


def run_on_journal(program, table, *arguments):
    if not shutil.which(program):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")
    command, env = [program, "-f", "-", *arguments], {**os.environ, "LC_ALL": "C.UTF-8"}
    done = subprocess.run(command, input=formats.render(table, "journal"), capture_output=True, env=env)
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout.decode()


def test_hledger_computes_our_balances_and_keeps_every_description(table):
    sums, described = Counter(), set()
    for entry in json.loads(run_on_journal("hledger", table, "print", "-O", "json")):
        described.add(entry["tdescription"].replace("；", ";").replace("｜", "|"))
        for posting in entry["tpostings"]:
            for amount in posting["pamount"]:
                sums[posting["paccount"], amount["acommodity"]] += amount["aquantity"]["decimalMantissa"]
    assert nonzero(sums) == by_identifier(table)
    assert described == set(map(table.history().words, table.entries())) | {"Closing balances"}


def test_ledger_computes_our_balances(table):
    sums = Counter()
    for row in run_on_journal("ledger", table, "reg", "-F", "%(account) %(amount)\n").splitlines():
        account, quantity, code = row.replace('"', "").split()
        sums[account, code] += int(quantity)
    assert nonzero(sums) == by_identifier(table)


def test_beancount_computes_our_balances_and_keeps_every_description(table):
    entries, errors, _ = loader.load_string(formats.render(table, "beancount").decode())
    assert errors == []
    sums, transactions = Counter(), [entry for entry in entries if isinstance(entry, bean.Transaction)]
    for posting in (posting for entry in transactions for posting in entry.postings):
        sums[posting.account, posting.units.currency] += posting.units.number
    asserted = {
        (e.account, e.amount.currency): e.amount.number for e in entries if isinstance(e, bean.Balance)
    }
    assert nonzero(sums) == nonzero(asserted) == by_identifier(table)
    assert [entry.narration for entry in transactions] == list(map(table.history().words, table.entries()))
    assert sum(isinstance(entry, bean.Price) for entry in entries) >= len(
        table.position.box.tables["companies"]
    )


def test_csv_sums_to_our_balances_and_holds_no_formula(table):
    data = formats.render(table, "csv")
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    found = summed((row["debit"], row["credit"], row["item"], row["quantity"]) for row in rows)
    assert found == by_label(table, lambda text: f"'{text}" if text[0] == "=" else text)
    assert data.startswith(b"\xef\xbb\xbf")
    assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row.values())
    assert {"undone", "voided", "corrected", "overridden"} <= {
        m for row in rows for m in row["marks"].split()
    }


def test_the_workbook_sums_to_our_balances_in_real_numbers_and_dates(table):
    book = openpyxl.load_workbook(io.BytesIO(formats.render(table, "xlsx")))
    journal = list(book["Journal"].values)[1:]
    assert summed(row[4:8] for row in journal) == by_name(table)
    assert all(isinstance(row[1], datetime) and isinstance(row[7], int) for row in journal)
    assert nonzero({row[:2]: row[4] for row in list(book["Trial balance"].values)[1:]}) == by_name(table)
    closing = [list(sheet.values)[-1][5] for sheet in book.worksheets[2:-1]]
    assert closing == [table.position.cash(player) for player in table.position.players]
    assert {sheet.freeze_panes for sheet in book} == {"A2"}
    assert not any(cell.data_type == "f" for sheet in book for row in sheet for cell in row)


def test_the_workbook_and_the_added_columns_speak_the_tables_words():
    table = new_table(OU)
    play(table, "buy player=Ann deed=jp-partners\nbuy-shares player=Bo company=acme count=2")
    play(table, "pay from=Bo to=kitty amount=9000")
    book = openpyxl.load_workbook(io.BytesIO(formats.render(table, "xlsx")))
    words = {cell for sheet in book for row in sheet.values for cell in row if isinstance(cell, str)}
    assert {"Deed to JP Partners", "ACME shares", "Debt owed by Bo", "Free Lunch", "Buy shares"} <= words
    assert not any(
        ours in word for word in words for ours in ("player-", "deed:", "shares:", "buy-", "Kitty")
    )
    for heading, cell in (pair for sheet in book for pair in zip(sheet[1], sheet[2], strict=True)):
        assert cell.value is None or heading.alignment.horizontal == cell.alignment.horizontal
        assert not isinstance(cell.value, str) or cell.alignment.indent
    last = list(csv.reader(io.StringIO(formats.render(table, "csv").decode("utf-8-sig"))))[-1]
    assert last[4:] == [
        "Kitty",
        "Bo",
        "debt:player-2",
        "9000",
        "",
        "Pay",
        "Free Lunch",
        "Bo",
        "Debt owed by Bo",
    ]


def test_the_report_of_a_game_taken_over_starts_from_what_was_counted_and_folds_the_opening():
    table = new_table(GM)
    play(table, "count holder=Ann item=cash total=723")
    told, page = story.tell(table.position, table.steps()), formats.render(table, "html").decode()
    assert (told.received["player-1"], told.paid["player-1"]) == ({"Starting cash": 723}, {})
    assert "The box (" in page and "The box (" not in re.sub("(?s)<details>.*</details>", "", page)
    assert not re.search("(?i)pill|hock|charity", page)


def test_json_holds_the_whole_game(table):
    game = json.loads(formats.render(table, "json"))
    transfers = [transfer for entry in game["entries"] for transfer in entry["transfers"]]
    found = summed((t["debit"], t["credit"], t["item"], t["quantity"]) for t in transfers)
    assert found == {(b["account"], b["item"]): b["quantity"] for b in game["balances"]}
    assert found == table.position.state.balances
    assert {f["name"]: f["value"] for e in game["entries"] for f in e["facts"]} == table.position.state.facts
    assert game["version"] == 1


class Page(HTMLParser):
    def __init__(self, table):
        super().__init__()
        self.tags, self.links, self.text = set(), [], ""
        self.feed(formats.render(table, "html").decode())

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.links += [value for name, value in attrs if name in ("src", "href")]

    def handle_data(self, data):
        self.text += data


def test_the_report_keeps_text_as_text_and_links_to_nothing_outside(table):
    page = Page(table)
    assert not page.tags & {"script", "r", "link", "img"} and "url(" not in page.text
    assert all(link.startswith("#") for link in page.links)
    assert all(entry.description in page.text for entry in table.entries())


def test_a_worth_that_lacks_a_figure_is_incomplete_and_not_zero():
    table = new_table(GM)
    play(table, "buy player=Ann deed=main-street bid=20")
    assert "Incomplete" in Page(table).text
    standings = openpyxl.load_workbook(io.BytesIO(formats.render(table, "xlsx")))["Standings"]
    assert [row[3] for row in standings.values if row[1] == "Ann"] == ["incomplete"]
    moments = story.timeline(table.position, table.steps(), 10)
    assert [moment.worth["player-1"] for moment in moments] == [1470, None]


@pytest.mark.parametrize(("wearer", "revenge"), [("Ann", True), ("Bo", False)])
def test_the_entry_and_the_report_agree_on_hesters_revenge(wearer, revenge):
    table = new_table(OU)
    reply = play(table, f"scarlet-b player={wearer}\nwin player=Ann override=yes")
    assert ("Hester's Revenge" in reply.message) == ("Revenge: a win" in Page(table).text) == revenge


def test_the_story_counts_a_corrected_rent_once_and_an_undone_one_never():
    table = new_table(GM)
    play(
        table,
        """
        buy player=Ann deed=fire-island
        buy player=Ann deed=christopher-street
        improve deed=fire-island level=1 deed=christopher-street level=1
        rent player=Bo deed=fire-island
        rent player=Bo deed=fire-island
        undo
        correct entry=5 player=Cy
        """,
    )
    told = story.tell(table.position, table.steps())
    sums = {key: (deed.cost, deed.earned) for key, deed in told.deeds.items()}
    assert sums == {"fire-island": (610, 210), "christopher-street": (560, 0)}
    assert (told.paid["player-2"], told.paid["player-3"]) == ({}, {"Rent": 210})


def test_a_clock_that_went_back_and_a_joining_that_was_undone_still_export():
    table = new_table(OU)
    play(table, "join player=Di\nundo\njoin player=Ed")
    with table.ledger.writing():
        late = replace(
            table.head, number=5, request="x", time="2001-01-01T00:00:00+00:00", transfers=(), facts=()
        )
        table.ledger.append(late)
    table = Table(table.ledger)
    assert loader.load_string(formats.render(table, "beancount").decode())[1] == []
    assert b"2001" not in formats.render(table, "journal")
    assert b",Bank,Di,cash,5000" in formats.render(table, "csv")


def test_in_termux_an_export_goes_to_shared_storage_or_says_how_to_allow_that(tmp_path, monkeypatch):
    monkeypatch.setenv("PREFIX", "/data/data/com.termux/files/usr")
    monkeypatch.setenv("HOME", str(tmp_path))
    with pytest.raises(Refused, match="termux-setup-storage"):
        formats.save_in(new_table(GM), "csv")
    (shared := tmp_path / "storage" / "downloads").mkdir(parents=True)
    assert formats.save_in(new_table(GM), "csv").parent == shared


def test_a_board_that_has_shrunk_under_an_earlier_row_still_exports():
    play(
        table := new_table(OU, box=shipped_box(OU)),
        """confirm-ladders
        tick by=15
        buy-shares player=Ann company=acme count=5
        tick by=-15
        tick by=-4
        figure name=board.rows value=20
        figure name=acme.row-0 value=58
        end""",
    )
    assert b" won" in formats.render(table, "html") and b" won" in formats.render(table, "svg")


def test_the_report_links_a_players_earlier_names_to_them():
    play(table := new_table(GM), "rename player=Cy name=Zed\nrename player=Zed name=Di")
    assert Page(table).text.count("Earlier called") == 1 and "called Cy, then Zed" in Page(table).text
