"""One Playwright and one Chromium, shared by all the tests in a row that need them.

Playwright holds the event loop, so it is stopped before any other test, which may be async.
"""

from contextlib import ExitStack
from functools import cache

from playwright.sync_api import sync_playwright

from tests.support.browser import CHROMIUM, NO_GPU, QUIET

_running = ExitStack()


@cache
def chromium():
    return _running.enter_context(sync_playwright()).chromium


@cache
def browser():
    return chromium().launch(executable_path=CHROMIUM, args=[*QUIET, *NO_GPU])


def stop():
    chromium.cache_clear()
    browser.cache_clear()
    _running.close()
