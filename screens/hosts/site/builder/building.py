"""`banker site`: a folder of static files that runs Banker in a browser, from any host and any path."""

import hashlib
import json
import tempfile
from pathlib import Path

from banker.errors import Refused
from banker.storage.data_folder import SideFile
from screens.hosts.site.builder import bundling, npm
from screens.hosts.site.builder.icon import icon
from screens.hosts.site.builder.notices import notices
from screens.kit.colours import DEFAULT_PALETTE
from screens.painters.page import icons
from screens.sheets.games.known import EVERY_ICON

_OWN_PAGES = Path(__file__).parents[1] / "static"
_SHARED_PAGES = Path(__file__).parents[3] / "painters" / "page" / "static"
_RECORD = "banker-site.json"  # what the last build wrote, which is all that the next may replace
_FROM_NPM = {
    "python/pyodide.js": "pyodide/pyodide.mjs",
    "python/pyodide.asm.mjs": "pyodide/pyodide.asm.mjs",
    "python/pyodide.asm.wasm": "pyodide/pyodide.asm.wasm",
    "python/pyodide-lock.json": "pyodide/pyodide-lock.json",
}
_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data:"
)
_NO_ICON = '<link rel="icon" href="data:,">'
_INSTALLABLE = f"""<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<meta name="theme-color" content="{DEFAULT_PALETTE.night.page}">
<meta name="mobile-web-app-capable" content="yes">
<meta name="apple-mobile-web-app-capable" content="yes">
<link rel="manifest" href="manifest.json">
<link rel="icon" href="icon-192.png">
<link rel="apple-touch-icon" href="icon-180.png">
<link rel="license" href="licences.txt">"""
_MANIFEST = {
    "name": "Banker",
    "short_name": "Banker",
    "start_url": ".",
    "scope": ".",
    "display": "standalone",
    "background_color": DEFAULT_PALETTE.night.page,
    "theme_color": DEFAULT_PALETTE.night.page,
    "icons": [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ],
}


def build(folder: Path) -> None:
    earlier = _written_before(folder)
    with tempfile.TemporaryDirectory() as work:
        files = _files(Path(work))
    files["offline.js"] = service_worker(files)
    # A host's own files, such as CNAME or .git, stay as they are.
    if clash := next((name for name in files if name not in earlier and (folder / name).exists()), None):
        raise Refused(f"{folder} already holds a {clash} that is not Banker's: choose another folder.")
    folder.mkdir(parents=True, exist_ok=True)
    SideFile(folder / _RECORD, list[str]).write(sorted(files))
    for name in earlier - files.keys():
        (folder / name).unlink()
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def _written_before(folder: Path) -> set[str]:
    if folder.exists() and not folder.is_dir():
        raise Refused(f"{folder} is a file, and the site needs a folder.")
    if not (record := SideFile(folder / _RECORD, list[str]).read()):
        return set()
    present = {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}
    return present & set(record)


def _files(work: Path) -> dict[str, bytes]:
    packages = npm.install(work)
    files = {name: (packages / source).read_bytes() for name, source in _FROM_NPM.items()}
    files |= {f"python/{name}": data for name, data in bundling.bundle(work).items()}
    files["python/about.js"] = f'export const fingerprint = "{_fingerprint(files)}";'.encode()
    # Its own link.js takes the place of the one that reaches a server.
    for page in (*_SHARED_PAGES.glob("*.js"), *_SHARED_PAGES.glob("*.css"), *_OWN_PAGES.glob("*.js")):
        files[f"pages/{page.name}"] = page.read_bytes()
    files["pages/icons.css"] = icons.stylesheet(EVERY_ICON).encode()
    page_text = (_SHARED_PAGES / "banker.html").read_text(encoding="utf-8")
    files["index.html"] = page_text.replace(_NO_ICON, _INSTALLABLE).encode()
    files["manifest.json"] = json.dumps(_MANIFEST).encode()
    files["licences.txt"] = notices(packages).encode("utf-8-sig")  # a host may name no encoding
    return files | {f"icon-{size}.png": icon(size) for size in (180, 192, 512)}


def _listing(files: dict[str, bytes]) -> str:
    return json.dumps(
        {name: [len(data), hashlib.sha256(data).hexdigest()] for name, data in sorted(files.items())}
    )


def _fingerprint(files: dict[str, bytes]) -> str:
    return hashlib.sha256(_listing(files).encode()).hexdigest()[:16]


def service_worker(files: dict[str, bytes]) -> bytes:
    """The script that keeps the site offline. It lists every checksum, so it changes with any file."""
    heading = f'const VERSION = "{_fingerprint(files)}";\nconst FILES = {_listing(files)};\n'
    return heading.encode() + Path(__file__).with_name("offline.js").read_bytes()
