"""`banker serve`: take the port, print the links, and run until stopped."""

import asyncio
import errno
import gc
import ipaddress
import socket
import threading
import webbrowser
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path

import click
import ifaddr
from aiohttp import web
from rich.console import Console
from rich.text import Text

from banker.lobby.service import LobbyService
from screens.hosts.server.access import BANKER, PLAYERS, Access
from screens.hosts.server.routes import Server
from screens.painters.terminal.qr import qr_rows
from screens.sheets.host import Served

LOOPBACK = "127.0.0.1"
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "vethernet", "tun", "utun", "wg", "tailscale")
# Not `is_private`, which lacks the last of these, and has ranges that no home uses.
_PRIVATE = [*map(ipaddress.IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "100.64.0.0/10"))]


def lan_addresses(adapters: Iterable[ifaddr.Adapter]) -> list[str]:
    """This machine's private addresses, the likeliest home network first."""
    found = []
    for adapter in adapters:
        virtual = adapter.nice_name.lower().startswith(_VIRTUAL) or "virtual" in adapter.nice_name.lower()
        for address in (ipaddress.IPv4Address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            found += [(virtual, rank, str(address)) for rank, net in enumerate(_PRIVATE) if address in net]
    return list(dict.fromkeys(address for *_, address in sorted(found)))


def listen(hosts: Iterable[str], port: int, closer: ExitStack) -> dict[str, socket.socket]:
    """A listening socket for each address, all on one port. An adapter that is down is left out."""
    sockets = {}
    for host in hosts:
        try:
            sockets[host] = closer.enter_context(socket.create_server((host, port)))
            port = sockets[host].getsockname()[1]
        except OSError as error:
            if error.errno != errno.EADDRNOTAVAIL or host == LOOPBACK:
                in_use = error.errno == errno.EADDRINUSE
                cause = "is in use, perhaps by another Banker" if in_use else "cannot be used"
                raise click.ClickException(f"Port {port} {cause}: choose another with --port.") from None
    return sockets


def print_code(url: str, console: Console) -> None:
    """Print a QR code in black on white, whatever the theme. Rich also colours Windows' old console."""
    console.print(Text("\n".join(qr_rows(url)), "color(16) on color(231)"), soft_wrap=True)


def serve(path: Path | None, *, lan: bool, port: int, browse: bool, new_tokens: bool) -> None:
    with ExitStack() as closer:
        sockets = listen([LOOPBACK, *(lan_addresses(ifaddr.get_adapters()) if lan else ())], port, closer)
        if not (addresses := list(sockets)[1:] if lan else [LOOPBACK]):
            raise click.ClickException(
                "This machine is on no private network: join the home Wi-Fi, or leave out --lan."
            )
        port, access = sockets[LOOPBACK].getsockname()[1], Access(new_tokens)

        def link(address: str, page: str, role: str) -> str:
            return f"http://{address}:{port}/{page}?token={access.tokens[role]}"

        banker_url = link(addresses[0], "", BANKER)
        served = Served(LobbyService(port), link(addresses[0], "players", PLAYERS), lan)
        served.phones.show(path or served.phones.left_off())
        if lan:
            print_code(banker_url, Console(force_terminal=True, no_color=False))
            click.echo("Scan this with the tablet, on the same network. Keep it from the players.")
        click.echo(f"Banker: {banker_url}\nPlayers: {served.players_url}")
        for address in addresses[1:]:
            click.echo(f"If the tablet cannot reach that, try {link(address, '', BANKER)}")
        click.echo("Ctrl+C stops the server; the game is always saved.")
        if browse:  # in a thread, because some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=[link(LOOPBACK, "", BANKER)], daemon=True).start()
        gc.freeze()  # what has been imported is not garbage
        web.run_app(
            Server(access, served).application(),
            sock=list(sockets.values()),
            access_log=None,  # it would hold the tokens
            loop=asyncio.SelectorEventLoop(),  # Windows' own loop closes a port after one failed accept
            print=None,
            shutdown_timeout=5,
        )
