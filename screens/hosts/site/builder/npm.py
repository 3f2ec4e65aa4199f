"""What the site takes from npm, and the one place that runs Node."""

import json
import shutil
import subprocess
from pathlib import Path

from banker.errors import Refused

PINNED = {
    "pyodide": "314.0.8",
    "spdx-license-list": "6.12.0",  # the texts of licences that Pyodide's package leaves out
}
_OLDEST_NODE = 18
_GET_NODE = "Install it from nodejs.org. Nothing else in Banker needs it."


def _run(program: str, *arguments: str | Path, folder: Path | None = None, failure: str) -> str:
    if not (found := shutil.which(program)):
        raise Refused(f"Building the site needs Node.js, and `{program}` was not found. {_GET_NODE}")
    done = subprocess.run(
        [found, *arguments], cwd=folder, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        said = [line.strip() for line in done.stderr.splitlines() if 0 < len(line.strip()) < 300]
        raise Refused(f"{failure}. It said: {' '.join(said[:4] if program == 'npm' else said[-4:])}")
    return done.stdout


def install(folder: Path) -> Path:
    """Install the pinned packages, running none of their scripts, and return their folder."""
    version = _run("node", "--version", failure="Node.js does not run").strip()
    if int(version.lstrip("v").partition(".")[0]) < _OLDEST_NODE:
        raise Refused(
            f"Building the site needs Node.js {_OLDEST_NODE} or later, and this is {version}. {_GET_NODE}"
        )
    (folder / "package.json").write_text(json.dumps({"private": True, "dependencies": PINNED}))
    quietly = ("--ignore-scripts", "--no-audit", "--no-fund", "--no-package-lock", "--loglevel=error")
    _run("npm", "install", *quietly, folder=folder, failure="npm could not fetch Pyodide")
    return folder / "node_modules"


def run_script(script: Path, folder: Path) -> None:
    """Run a Node script from a copy in `folder`, which is where it finds the packages."""
    _run("node", shutil.copy(script, folder), folder=folder, failure="Pyodide could not compile the app")
