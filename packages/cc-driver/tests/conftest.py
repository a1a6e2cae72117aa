import sys
from contextlib import asynccontextmanager
from pathlib import Path

import orjson
import pytest

from cc_driver import Pool, install_pinned
from cc_driver.testing import ScriptedEndpoint


@pytest.fixture(scope="session")
def program():
    return install_pinned()


@pytest.fixture
def endpoint():
    with ScriptedEndpoint() as endpoint:
        yield endpoint


@pytest.fixture
def work(tmp_path):
    directory = tmp_path / "工作 (old), [1]"
    directory.mkdir()
    return directory


@pytest.fixture
def open_pool(program, tmp_path):
    return lambda **settings: Pool(program, tmp_path / "pool", **settings)


@pytest.fixture
def open_fake(tmp_path):
    """A pool of fake_program.py, for the faults that the real program can't be made to show."""

    @asynccontextmanager
    async def open_fake(behaviour, **settings):
        script = tmp_path / "fake"
        source = Path(__file__).with_name("fake_program.py").read_text("utf-8")
        script.write_text(f"#!{sys.executable} -S\nBEHAVIOUR = {behaviour!r}\n{source}", "utf-8")
        script.chmod(0o755)
        async with Pool(script, tmp_path / "pool", **settings) as pool:
            yield pool

    return open_fake


@pytest.fixture
def stored(tmp_path):
    return lambda unit="u": orjson.loads((tmp_path / "pool" / unit / "session.json").read_bytes())


@pytest.fixture
def retry():
    return lambda status, failures, after: 0.01 if failures < 5 and status not in (400, 401, 403, 404) else None
