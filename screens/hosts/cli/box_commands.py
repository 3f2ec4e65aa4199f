"""Sharing a box that has been typed in once."""

from collections.abc import Sequence
from pathlib import Path

import click

from banker.box.box_files import box_text
from banker.box.differences import FigureChange, changes, misspellings
from banker.box.tables import table_text
from banker.errors import Refused
from banker.games.catalogue import GAMES
from banker.storage import remembered_boxes
from banker.words import counted
from screens.hosts.cli.game_commands import FILE, GAME


@click.group(no_args_is_help=False)
def box() -> None:
    """Export or import the remembered figures of a box."""


@box.command("export")
@click.argument("game", type=GAME)
@click.option(
    "--format",
    "name",
    type=click.Choice(["toml", "csv"], case_sensitive=False),
    default="toml",
    show_default=True,
)
def export_box(game: str, name: str) -> None:
    """Print the remembered box: as TOML, or as a table to fill in with a spreadsheet."""
    remembered = remembered_boxes.remembered_box(game)
    # As bytes, so that Windows does not double the table's line endings.
    click.echo(table_text(remembered).encode() if name == "csv" else box_text(remembered), nl=False)


@box.command("import")
@click.argument("file", type=FILE)
@click.option("--game", type=GAME, help="For a table whose headings fit either game.")
@click.option("--replace", is_flag=True, help="Also remove every deed and figure that FILE lacks.")
def import_box(file: Path, game: str | None, replace: bool) -> None:
    """Add the deeds and figures of FILE (TOML, CSV or TSV) to the remembered box."""
    theirs = remembered_boxes.read_box_file(file, game)
    ours, title = remembered_boxes.readable_box(theirs.game), GAMES[theirs.game].title
    try:
        taken = theirs if replace else remembered_boxes.with_import(theirs)
    except Refused as error:
        raise Refused(
            f"{file} cannot be merged with the remembered box, only --replace it. {error}"
        ) from None
    remarks, found = remembered_boxes.remarks_on(taken), changes(taken, ours)
    if remembered_boxes.is_remembered(taken):
        click.echo(f"The box of {title} has all of that already.")
    else:
        kept = remembered_boxes.replace_box(taken)
        aside = f"; the box before it is kept as {kept}" if kept else ""
        click.echo(f"New games of {title} will use this box of {counted(len(taken.deeds), 'deed')}{aside}.")
    for remark in (*remarks, *misspellings(theirs)):
        click.echo(remark)
    _list("It adds %s:", [one for one in found if not one.before])
    _list("It changes %s:", [one for one in found if one.before and one.after])
    _list("It drops %s:", [one for one in found if not one.after])
    _list("It keeps %s that the file has otherwise:", [one for one in changes(taken, theirs) if one.before])


def _list(heading: str, found: Sequence[FigureChange]) -> None:
    if found:
        click.echo(heading % counted(len(found), "figure"))
    for change in found:
        click.echo(f"  {change.label}: {change.words}")
