"""`banker site`, as a command."""

import gzip
import json
import shutil
import subprocess
import sys
import zipfile

import pytest
from PIL import Image

from screens.hosts.cli.main import run
from screens.hosts.site.builder import building, bundling, npm


def test_the_first_download_is_within_12_megabytes_and_holds_nothing_compiled_for_this_machine(site):
    files = [path for path in site.rglob("*") if path.is_file()]
    assert sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) < 12e6
    with zipfile.ZipFile(site / "python/libraries.zip") as libraries:
        assert {name.rpartition(".")[2] for name in libraries.namelist()} == {"pyc"}


def test_it_carries_just_the_screens_that_the_app_imports_and_the_scripts_that_the_page_names(site):
    script = "import sys, screens.hosts.site.alone; print(*(m for m in sys.modules if m[:7] == 'screens'))"
    imported = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    with zipfile.ZipFile(site / "python/banker.zip") as own:
        carried = [name for name in own.namelist() if name.startswith("screens/")]
    modules = {name.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".") for name in carried}
    assert modules == set(imported)
    pages = list((site / "pages").iterdir())
    source = "".join(path.read_text("utf-8") for path in (site / "index.html", *pages))
    assert [page.name for page in pages if f'{page.name}"' not in source] == []


def test_every_icon_is_the_size_that_it_claims(site):
    for listed in json.loads((site / "manifest.json").read_bytes())["icons"]:
        with Image.open(site / listed["src"]) as picture:
            assert "{}x{}".format(*picture.size) == listed["sizes"] and len(picture.getcolors()) > 2


def test_whatever_the_site_carries_has_its_notice(site):
    notices = (site / "licences.txt").read_text("utf-8-sig")
    with zipfile.ZipFile(site / "python/libraries.zip") as libraries:
        carried = {name.split("/")[0].removesuffix(".pyc") for name in libraries.namelist()}
    credited = [
        library for library in bundling.libraries() if f"\n{library.name} {library.version}\n" in notices
    ]
    assert carried <= {file.parts[0].removesuffix(".py") for library in credited for file in library.files}
    assert "Mozilla Public License" in notices and f"Pyodide {npm.PINNED['pyodide']}" in notices


def test_without_node_it_says_so_and_writes_nothing(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert run(["site", str(tmp_path / "site")]) == 1
    assert "needs Node.js" in capsys.readouterr().err and not (tmp_path / "site").exists()


@pytest.fixture
def quick_build(monkeypatch):
    monkeypatch.setattr(building, "_files", lambda work: {"index.html": b"new"})


def test_building_again_replaces_its_own_files_and_no_others(site, tmp_path, quick_build):
    again = shutil.copytree(site, tmp_path / "again")
    (again / "CNAME").write_text("mine")
    assert run(["site", str(again)]) == 0
    left = {path.name for path in again.rglob("*") if path.is_file()}
    assert left == {"CNAME", "banker-site.json", "index.html", "offline.js"}


def test_somebody_elses_page_is_never_replaced(tmp_path, quick_build, capsys):
    (page := tmp_path / "index.html").write_text("mine")
    assert run(["site", str(tmp_path)]) == 1 and run(["site", str(page)]) == 1
    assert page.read_text() == "mine" and "not Banker's" in capsys.readouterr().err
