"""Sharing a box that has been typed in once."""

from pathlib import Path

import click

from banker import home
from banker.box.files import box_text, read_box
from banker.words import counted
from screens.cli.games import FILE, GAME


@click.group(no_args_is_help=False)
def box() -> None:
    """Export or import the remembered figures of a box."""


@box.command("export")
@click.argument("game", type=GAME)
def export_box(game: str) -> None:
    """Print the remembered box as TOML."""
    click.echo(box_text(home.remembered_box(game)), nl=False)


@box.command("import")
@click.argument("file", type=FILE)
def import_box(file: Path) -> None:
    """Make FILE the remembered box for new games."""
    taken = read_box(file)
    kept = home.replace_box(taken)
    aside = f"; the box before it is kept as {kept}" if kept else ""
    click.echo(f"New games of {taken.game} will use this box of {counted(len(taken.deeds), 'deed')}{aside}.")
