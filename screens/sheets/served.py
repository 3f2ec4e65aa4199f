"""What the server and its app processes both know. It is passed in their environment, never by a shell."""

import os
from dataclasses import dataclass
from pathlib import Path

from banker import typed_json
from banker.storage import data_folder
from banker.storage.data_folder import SideFile
from banker.table import Table

VARIABLE = "BANKER_SERVED"
# What is at the other end of a tab's websocket. An old page is one that showed a terminal.
PAGE, OLD_PAGE, TERMINAL = "page", "old-page", "terminal"


@dataclass(frozen=True)
class Served:
    """A running server, as its app processes know it: the players' link, and the game on show."""

    pointer: str  # a file that names the game being played, for new tabs and for the phones
    players_url: str
    lan: bool

    @classmethod
    def from_environment(cls) -> "Served":
        return typed_json.load(cls, typed_json.parse(os.environ[VARIABLE]))

    def environment(self) -> dict[str, str]:
        return {VARIABLE: typed_json.dump(self)}

    @property
    def _pointer_file(self) -> SideFile[str]:
        return SideFile(Path(self.pointer), str)

    def showing(self) -> Path | None:
        shown = self._pointer_file.read()
        return Path(shown) if shown and data_folder.is_there(Path(shown)) else None

    def show(self, path: Path | None) -> None:
        if path != self.showing():
            self._pointer_file.write(str(path.resolve()) if path else "")

    def follow(self, table: Table) -> None:
        """Show a game that is being played. Practice does not take the phones from a real one."""
        shown = self.showing()
        if not (table.practice and shown and shown.parent != data_folder.folder("practice").resolve()):
            self.show(table.ledger.path)

    def link(self, page: str) -> str:
        """Another page that the players' token opens."""
        return self.players_url.replace("/players?", f"/{page}?")
