import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import CHROMIUM, QUIET, Serving, lacking

expect.set_options(timeout=40_000)


@pytest.fixture
def serve():
    started = []

    def start(*arguments, **options):
        started.append(Serving(*arguments, **options))
        return started[-1]

    yield start
    for server in started:
        if server.process.returncode is None:
            server.stop()


@pytest.fixture
def chromium():
    if not CHROMIUM:
        lacking("Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium


@pytest.fixture
def browser(chromium):
    return chromium.launch(executable_path=CHROMIUM, args=QUIET)
