import pytest

from tests.support.browser import Serving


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
