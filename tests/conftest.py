import gc
import textwrap

import pytest
from hypothesis import settings

# These cases are of rules that exist only on the cookbook's page; test_cookbook.py runs them.
collect_ignore = ["cookbook"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Looking through long-lived objects for garbage would take a sixth of the run."""
    gc.set_threshold(200_000)
    gc.freeze()


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes files into an empty working folder."""
    monkeypatch.chdir(tmp_path)

    def write(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).lstrip("\n").encode())
        return path

    return write


@pytest.fixture(autouse=True, scope="session")
def own_cache(tmp_path_factory):
    """Tests compile afresh, and leave the user's cache alone."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MAZZO_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield
