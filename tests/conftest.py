import platformdirs
import pytest
from hypothesis import settings

from banker.storage import bugs

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=150)
settings.load_profile("seeded")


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
