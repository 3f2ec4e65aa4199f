import compileall
import gc
import os
import shutil
from pathlib import Path

import platformdirs
import pytest
from hypothesis import settings

from banker.storage import bugs
from tests.support import warm

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=100)
settings.load_profile("seeded")

MEMORY_DISK = Path("/dev/shm")


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="also run the tests that are marked long")


def pytest_configure(config):
    # Every entry is synced, which on a real disk is most of a test's time. A container's may be tiny.
    if os.access(MEMORY_DISK, os.W_OK) and shutil.disk_usage(MEMORY_DISK).free > 2e9:
        os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", str(MEMORY_DISK))
    # Or, where Python is told to write no bytecode, each process that a test starts would compile it all.
    for package in ("banker", "exports", "ledger", "screens"):
        compileall.compile_dir(config.rootpath / package, quiet=2)


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since a test in a browser often waits."""
    return (yield) + 1


def pytest_collection_modifyitems(config, items):
    """The slow tests first, so that the workers end together. One builds the site before others need it."""
    if not config.getoption("long"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("long")])
        items[:] = [item for item in items if not item.get_closest_marker("long")]
    first_of_the_site = next((item for item in items if "site" in item.fixturenames), None)

    def place(item):
        if item is first_of_the_site:
            return 0
        if "chromium" in item.fixturenames:
            return 2 if "site" in item.fixturenames else 1
        return 3 if "webkit" in item.fixturenames else 4

    items.sort(key=place)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(nextitem):
    try:
        return (yield)
    finally:
        if not (nextitem and "chromium" in nextitem.fixturenames):
            warm.stop()


def pytest_collection_finish():
    gc.freeze()  # what has been imported is not garbage, so no collection need look at it
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """No test touches the real data folder or the real downloads."""
    monkeypatch.setenv("BANKER_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(platformdirs, "user_downloads_path", lambda: tmp_path / "downloads")


@pytest.fixture(autouse=True)
def bugs_are_raised(monkeypatch):
    """The app survives a bug of its own; a test must not."""

    def report(error, where=""):
        raise error

    monkeypatch.setattr(bugs, "report", report)
