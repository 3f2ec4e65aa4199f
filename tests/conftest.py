import platformdirs
import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=150)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """No test touches the real data folder or the real downloads."""
    monkeypatch.setenv("BANKER_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(platformdirs, "user_downloads_path", lambda: tmp_path / "downloads")
