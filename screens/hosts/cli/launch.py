"""Commands that open the app. Textual and aiohttp are imported late, so the others start quickly."""

import gc
import signal
import sys
from pathlib import Path

import click

from banker.games.catalogue import GAMES
from banker.saves import archive, saved_games
from banker.saves.game_import import MOST_MEGABYTES
from banker.saves.practice import practice_game
from banker.saves.progress import Progress, finish
from banker.words import printable
from ledger.files import may_be_a_database
from screens.hosts.cli.game_commands import FILE, GAME, open_table

_FILES_A_REPORT = 20


def _need_terminal() -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise click.ClickException("The app needs a terminal; `banker serve` opens it in a browser.")


def _run_app(path: Path | None) -> int:
    gc.disable()  # importing makes no garbage, so looking for some only slows the launch
    from screens.app import BankerApp

    gc.freeze()
    gc.enable()
    app = BankerApp(path)
    app.run()
    for _, fault in app.scheduler.faults():  # the last backup is made as the app closes
        click.echo(f"banker: {printable(str(fault))}", err=True)
    return app.return_code or 0


def _report(progress: Progress) -> None:
    if progress.done and progress.done % _FILES_A_REPORT == 0:
        click.echo(progress, err=True)


def _merge(name: str, data: bytes) -> int:
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)  # so `kill` tidies up, as Ctrl+C does
    try:
        merged = finish(archive.merging(name, data), _report)
    finally:
        signal.signal(signal.SIGTERM, before)
    for sentence in merged.sentences:
        click.echo(printable(sentence))
    return 1 if merged.faults else 0


@click.command("open", hidden=True)
@click.argument("file", type=FILE, required=False)
def open_app(file: Path | None) -> int:
    if file and file.is_file() and not may_be_a_database(file):
        with file.open("rb") as packed:
            data = packed.read(MOST_MEGABYTES * 1_000_000 + 1)
        if archive.is_meant_as_one(file.name, data):
            return _merge(printable(file.name), data)
    if file:
        open_table(file).close()
    _need_terminal()
    return _run_app(file or saved_games.to_resume())


@click.command()
@click.argument("game", type=GAME, default=next(iter(GAMES)))
def demo(game: str) -> int:
    """Open a practice game in progress, with invented figures."""
    _need_terminal()
    return _run_app(practice_game(GAMES[game]))


@click.command()
@click.argument("file", type=FILE, required=False)
@click.option("--lan", is_flag=True, help="Let tablets and phones on the local network connect.")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8203, show_default=True, help="0 picks a free one."
)
@click.option("--no-open", is_flag=True, help="Do not open this machine's browser.")
@click.option("--new-tokens", is_flag=True, help="Make new links; the old ones stop working.")
def serve(file: Path | None, lan: bool, port: int, no_open: bool, new_tokens: bool) -> None:
    """Run the app in a browser, for a tablet and the players' phones."""
    from screens.hosts.server.startup import serve as run_server

    if file:
        open_table(file).close()
    run_server(file, lan=lan, port=port, browse=not no_open, new_tokens=new_tokens)


@click.command()
@click.argument("folder", metavar="DIR", type=FILE)
def site(folder: Path) -> None:
    """Build a site that runs Banker on a tablet alone. It needs Node.js."""
    from screens.hosts.site.builder.building import build

    build(folder)
    click.echo(
        f"Built {printable(str(folder))}. Publish it on any HTTPS host, and open its address on the tablet."
    )


COMMANDS = (open_app, demo, serve, site)
