import shutil
from functools import partial

import pytest
from playwright.sync_api import expect

from ledger.files import locked
from tests.support import warm
from tests.support.browser import CHROMIUM, lacking
from tests.support.hosting import Host, build_site, switched_on
from tests.support.server import ServeCommand, Serving

expect.set_options(timeout=40_000)


def _starting(kind):
    started = []

    def start(*arguments, **options):
        started.append(kind(*arguments, **options))
        return started[-1]

    yield start
    for server in started:
        server.stop()


@pytest.fixture
def serve():
    yield from _starting(Serving)


@pytest.fixture
def serve_command():
    yield from _starting(ServeCommand)


@pytest.fixture(scope="module")
def chromium():
    if not CHROMIUM:
        lacking("Chromium")
    return warm.chromium()


@pytest.fixture(scope="module")
def running_browser(chromium):
    return warm.browser()


@pytest.fixture
def browser(running_browser):
    """Tests share the program, and no cookie, storage or tab."""
    yield running_browser
    for context in running_browser.contexts:
        context.close()


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """Built once, for all the workers."""
    if not shutil.which("npm"):
        lacking("Node.js")
    shared = tmp_path_factory.getbasetemp()
    shared = shared if worker_id == "master" else shared.parent
    with locked(shared / "site.lock", 600):
        return shared / "site" if (shared / "site/offline.js").exists() else build_site(shared / "site")


@pytest.fixture
def host(site, tmp_path):
    host = Host(shutil.copytree(site, tmp_path / "site"))
    yield host
    host.stop()


@pytest.fixture
def switch_on(chromium, host, tmp_path):
    """The same tablet each time, from cold."""
    return partial(switched_on, chromium, tmp_path / "profile", host.url)
