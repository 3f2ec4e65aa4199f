"""The Python that the site carries: Banker, its libraries as they are installed here, and Python's own."""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from screens.hosts.site.builder import npm

_ROOT = Path(__file__).parents[4]
_PACKAGES = ("banker", "exports", "ledger", "screens")
_LIBRARIES = (
    "charset-normalizer",
    "jinja2",
    "platformdirs",
    "qrcode",
    "rich",
    "sqlite-utils",
    "textual",
    "tomli-w",
    "xlsxwriter",
)
# They serve only parts of our libraries that Banker never calls.
_UNUSED_LIBRARIES = {"markdown-it-py", "mdit-py-plugins", "pip", "tzdata"}
_UNUSED_FILES = re.compile(
    r"pygments/(lexers/(?!__init__|_mapping|python|special)|formatters/(?!__init__|_mapping))"
    r"|charset_normalizer/(cli/|__main__)|qrcode/tests/|.*__pycache__"
    r"|textual/(demo/|document/|drivers/(?!__init__|headless)|widgets/_?(data_table|markdown|text_area))"
    # What runs only on a computer, and the scripts, which the site has as files of their own.
    r"|screens/(hosts/(cli|server|site/builder)/|painters/page/icons|.*/static/)"
)
_UNUSED_OF_PYTHON = re.compile(
    r"(_pydatetime|_pydecimal|_pyio|_pyrepl|cProfile|doctest|ftplib|imaplib|mailbox|multiprocessing|optparse|pdb"
    r"|pickletools|poplib|pydoc|pydoc_data|smtplib|tarfile|unittest|wsgiref|xmlrpc)[./]"
)
_IN_A_BROWSER = {"sys_platform": "emscripten", "platform_system": "Emscripten"}
Files = Iterable[tuple[str, bytes]]


def libraries() -> list[metadata.Distribution]:
    found: dict[str, metadata.Distribution] = {}
    wanted = set(map(canonicalize_name, _LIBRARIES))
    while wanted := wanted - found.keys() - _UNUSED_LIBRARIES:
        name = wanted.pop()
        found[name] = metadata.distribution(name)
        for needed in map(Requirement, found[name].requires or ()):
            if not needed.marker or needed.marker.evaluate(_IN_A_BROWSER):
                wanted.add(canonicalize_name(needed.name))
    return [found[name] for name in sorted(found)]


def _library_files() -> Iterator[tuple[str, bytes]]:
    for library in libraries():
        for file in library.files or ():
            name = file.as_posix()
            if file.suffix == ".py" and not name.startswith("..") and not _UNUSED_FILES.match(name):
                yield name, file.read_binary()


def _own_files() -> Iterator[tuple[str, bytes]]:
    for package in _PACKAGES:
        for path in sorted((_ROOT / package).rglob("*")):
            name = path.relative_to(_ROOT).as_posix()
            if path.is_file() and not path.name.startswith(".") and not _UNUSED_FILES.match(name):
                yield name, path.read_bytes()


def _unzipped(path: Path) -> Iterator[tuple[str, bytes]]:
    with zipfile.ZipFile(path) as archive:
        yield from ((name, archive.read(name)) for name in archive.namelist() if not name.endswith("/"))


def _zipped(files: Files, method: int) -> bytes:
    """A zip with no dates in it, so that the same source gives the same site, and no needless update."""
    with zipfile.ZipFile(made := io.BytesIO(), "w") as archive:
        for name, data in files:
            archive.writestr(zipfile.ZipInfo(name), data, method, 9)
    return made.getvalue()


def bundle(work: Path) -> dict[str, bytes]:
    """Three archives of bytecode. `work` is where the npm packages were installed."""
    python = _unzipped(work / "node_modules/pyodide/python_stdlib.zip")
    parts = {
        "python_stdlib": ((name, data) for name, data in python if not _UNUSED_OF_PYTHON.match(name)),
        "libraries": _library_files(),
        "banker": _own_files(),
    }
    for name, files in parts.items():
        (work / f"{name}.src.zip").write_bytes(_zipped(files, zipfile.ZIP_STORED))
    npm.run_script(Path(__file__).with_name("compile.mjs"), work)
    return {f"{name}.zip": _zipped(_unzipped(work / f"{name}.zip"), zipfile.ZIP_DEFLATED) for name in parts}
