"""Commands on a game file."""

import json
import os
import shlex
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

import click

from banker.actions.opening import spare_token_note
from banker.box.differences import misspellings
from banker.errors import Refused
from banker.games.catalogue import GAMES
from banker.reports.snapshot import snapshot
from banker.reports.statement import table_text
from banker.saves import saved_games
from banker.storage import backups, remembered_boxes
from banker.table import Table
from banker.words import counted, pick, printable, quoted
from exports import formats
from ledger.failures import Busy, Damaged, LedgerError
from ledger.files import COMMAND_TIMEOUT, may_be_a_database
from screens.hosts.cli import lines
from screens.hosts.cli.stdin import decoded_argument, read_lines


class _KnownGame(click.Choice[str]):
    """A game's id as an argument. The choices are read from the catalogue when a command runs."""

    def __init__(self) -> None:
        self.case_sensitive = False

    @property
    def choices(self) -> Sequence[str]:  # type: ignore[override]
        return list(GAMES)


GAME = _KnownGame()
FILE = click.Path(path_type=Path)
_AS_JSON = click.option("--json", "as_json", is_flag=True, help="Print JSON, for programs.")
_BACKUP_EVERY = 50


def _with_advice(message: str, file: Path) -> str:
    if not (backup := saved_games.backup_of(file)):
        return message
    return f"{message} Use `banker restore` on it, to get back its entries up to {backup.last[0]}."


def open_table(file: Path) -> Table:
    try:
        return Table.open(file, COMMAND_TIMEOUT)
    except Busy:
        raise
    except LedgerError as error:
        raise LedgerError(_with_advice(str(error), file)) from error


def _say(remark: str) -> None:
    with suppress(OSError):
        click.echo(f"banker: {printable(remark)}", err=True)


def _back_up(file: Path, *, thorough: bool = False, played: bool = True) -> None:
    """Back the game up.

    A failure is told once and does not fail the command, since the game's own file has the entries.
    """
    try:
        backups.back_up(file, thorough=thorough, played=played)
    except LedgerError as error:
        told = click.get_current_context().meta.setdefault("backup faults", set())
        if str(error) not in told:
            told.add(str(error))
            _say(_with_advice(str(error), file) if isinstance(error, Damaged) else str(error))


def _warn_if_replaced(table: Table) -> None:
    with suppress(LedgerError, OSError):
        if kept := backups.recognise(table.ledger):
            was = saved_games.summary(kept)
            advice = f"{lines.restore_command(kept)} brings it back"
            _say(f"{table.ledger.path} no longer holds what it did ({was.title}; {was.detail}): {advice}.")


@click.command()
@click.argument("file", type=FILE)
@click.option("--game", "game_id", type=GAME, required=True)
@click.option(
    "--player", "names", multiple=True, type=decoded_argument, metavar="NAME", help="Once for each player."
)
@click.option("--box", type=FILE, help="A box file (TOML, CSV or TSV) to use instead of the remembered box.")
@click.option("--set", "pairs", multiple=True, metavar="KEY=VALUE", help="A setting of the game.")
def new(file: Path, game_id: str, names: tuple[str, ...], box: Path | None, pairs: tuple[str, ...]) -> None:
    """Start a game in a new FILE."""
    game, settings = GAMES[game_id], {}
    for name in names:
        lines.require_utf_8(name, f"The name {quoted(name)}")
    for pair in pairs:
        word, equals, value = pair.partition("=")
        if not equals:
            raise Refused(f"--set takes KEY=VALUE, not {quoted(pair)}.")
        key = pick("setting", word, game.settings)
        if key in settings:
            raise Refused(f"{key} is set twice.")
        try:
            settings[key] = game.settings[key].read(value)
        except Refused as error:
            raise Refused(f"{key}: {error}") from None
    taken = remembered_boxes.read_box_file(box, game_id) if box else None
    with Table.create(file, game, names, settings, taken) as table:
        saved_games.note_played(table)
        _warn_if_replaced(table)
        unchecked = game.remark_on(table.position)
        click.echo(
            " ".join(
                filter(None, [f"{table.head.description}.", spare_token_note(game, len(names)), unchecked])
            )
        )
    for remark in (*remembered_boxes.remarks_on(taken), *misspellings(taken)) if taken else ():
        _say(f"{box}: {remark}")
    _back_up(file)


@click.command()
@click.argument("file", type=FILE)
@_AS_JSON
@click.argument("line", nargs=-1, type=decoded_argument)
def do(file: Path, as_json: bool, line: tuple[str, ...]) -> int:
    """Post one action LINE, or each line of standard input."""
    source: Iterable[str] = [line[0] if len(line) == 1 else shlex.join(line)]
    if not line and not sys.stdin:
        raise Refused("There is no line to post, and no standard input.")
    if not line:
        source = read_lines(sys.stdin.buffer)
    failed = posted = 0
    with open_table(file) as table:
        _warn_if_replaced(table)
        _back_up(file, played=False)
        try:
            for number, text in enumerate(source, 1):
                if lines.is_blank(text):
                    continue
                reply = lines.do(table, text)
                failed += not reply.entry
                posted += bool(reply.entry)
                _report(table, reply, as_json, "" if line else f"line {number}: ")
                if reply.entry and posted % _BACKUP_EVERY == 0:
                    _back_up(file)
        finally:  # even when whoever reads the replies has gone
            if posted:
                saved_games.note_played(table)
                try:
                    table.refresh()  # if the file was replaced, this keeps what was posted
                    _back_up(file, thorough=True)
                except LedgerError as error:
                    _say(_with_advice(str(error), file))
    return 1 if failed else 0


def _report(table: Table, reply: lines.Reply, as_json: bool, place: str) -> None:
    if as_json:
        told = {key: value for key, value in vars(reply).items() if value}
        click.echo(json.dumps({**told, "position": snapshot(table.position)}))
    elif reply.entry:
        click.echo(f"{reply.entry}: {reply.message}")
        for caution in reply.cautions:
            click.echo(f"banker: {place}Posted, but check it: {caution}", err=True)
    else:
        advice = " Add override=yes to do it anyway." if reply.result == "warned" else ""
        click.echo(f"banker: {place}{reply.message}{advice}", err=True)
    if reply.entry and table.trouble:
        click.echo(f"banker: {table.trouble}", err=True)


@click.command()
@click.argument("file", type=FILE)
@_AS_JSON
def show(file: Path, as_json: bool) -> None:
    """Print the position."""
    with open_table(file) as table, table.ledger.as_damage():
        _warn_if_replaced(table)
        click.echo(json.dumps(snapshot(table.position)) if as_json else table_text(table.position))


@click.command()
@click.argument("file", type=FILE)
def check(file: Path) -> None:
    """Audit the books; exit 0 only if they are sound."""
    with open_table(file) as table:
        try:
            faults = table.faults() or backups.disagreements(table.ledger)
        except Damaged as error:
            faults = [str(error)]
        if faults:
            more = f" ({counted(len(faults) - 3, 'more fault')})" if len(faults) > 3 else ""
            raise Damaged(_with_advice(f"The books are not sound. {' '.join(faults[:3])}{more}", file))
        _warn_if_replaced(table)
        click.echo(f"The books are sound: {counted(table.head.number, 'entry', 'entries')}.")


@click.command()
@click.argument("file", type=FILE)
@click.option(
    "--format", "name", type=click.Choice(list(formats.FORMATS), case_sensitive=False), required=True
)
@click.option("--output", help='A new file, a folder, or "-" for standard output. Default: this folder.')
@click.option("--force", is_flag=True, help="Replace the output file if it exists.")
def export(file: Path, name: str, output: str | None, force: bool) -> None:
    """Export the ledger."""
    with open_table(file) as table:
        if output == "-":
            click.echo(formats.render(table, name), nl=False)
            return
        path = Path(output or ".")
        if path.is_dir():
            path = formats.save_in(table, name, path)
        elif output and output.endswith(("/", os.sep)):
            raise Refused(f"There is no folder {output}.")
        elif path.exists() and (not path.is_file() or may_be_a_database(path)):
            raise Refused(f"{path} is a game or a device, and an export never replaces one.")
        elif path.exists() and not force:
            raise Refused(f"{path} already exists: choose another name, or add --force.")
        else:
            formats.write(path, formats.render(table, name), replace=force)
        click.echo(f"Saved {path}")


@click.command()
@click.argument("file", type=FILE)
def restore(file: Path) -> None:
    """Make a new game from the backup of FILE and what is sound in it. FILE is left as it is."""
    with Table.open(restored := saved_games.restore(file)) as table:
        saved_games.note_played(table)
        click.echo(f"Restored as {restored}, up to entry {table.head.number}: {table.head.description}.")


COMMANDS = (new, do, show, check, export, restore)
