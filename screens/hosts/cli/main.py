"""The commands, and the one place where an error becomes a line and an exit code."""

import io
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from banker.errors import NotPosted
from banker.games.catalogue import GAMES
from banker.words import listed, printable
from ledger.failures import LedgerError
from screens.hosts.cli import box_commands, game_commands, launch

_HELP = f"""The Banker for {listed(game.title for game in GAMES.values())}.

With no command, resumes your unfinished game. With a FILE, opens that game.
With a ZIP file of everything, merges in its games and boxes.
"""


class _Commands(click.Group):
    """The group of commands, which reads `banker FILE` as `banker open FILE`."""

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        word = Path(args[0])
        if args[0] not in self.commands and (word.exists() or word.suffix or word.name != args[0]):
            args = ["open", *args]
        return super().resolve_command(ctx, args)


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    help=_HELP,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="boardgame-banker")
@click.pass_context
def banker(context: click.Context) -> int:
    return 0 if context.invoked_subcommand else int(context.invoke(launch.open_app) or 0)


for _command in (*launch.COMMANDS, *game_commands.COMMANDS, box_commands.box):
    banker.add_command(_command)


def run(arguments: Sequence[str] | None = None) -> int:
    code = 1
    try:
        return int(banker.main(arguments, "banker", standalone_mode=False, windows_expand_args=False) or 0)
    except click.ClickException as error:
        message, code = " ".join(error.format_message().split()), error.exit_code
    except click.Abort:
        return 130
    except (NotPosted, LedgerError) as error:
        message = str(error)
    except OSError as error:
        message = f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror or error}."
    click.echo(f"banker: {printable(message)}", err=True)
    return code


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # names in any script, whatever the locale
            stream.reconfigure(encoding="utf-8", errors="replace")
    sys.exit(run())
