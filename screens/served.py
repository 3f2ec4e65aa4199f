"""What the server tells an app process, through its environment and never through a shell."""

import json
import os
from dataclasses import asdict, dataclass
from pathlib import Path

from banker.storage import data_folder

VARIABLE = "BANKER_SERVED"


@dataclass(frozen=True)
class Served:
    pointer: str  # a file that names the game on show, for reloads and for the phones
    players_url: str
    lan: bool

    @classmethod
    def from_environment(cls) -> "Served":
        return cls(**json.loads(os.environ[VARIABLE]))

    def environment(self) -> dict[str, str]:
        return {VARIABLE: json.dumps(asdict(self))}

    def showing(self) -> Path | None:
        shown = data_folder.read_json(Path(self.pointer))
        return Path(shown) if isinstance(shown, str) and data_folder.is_there(Path(shown)) else None

    def show(self, path: Path | None) -> None:
        if path != self.showing():
            data_folder.write(Path(self.pointer), json.dumps(str(path.resolve()) if path else ""))
