import pytest
from tests.support.scripted_workers import TOKEN, TOKEN_VARIABLE

from cc_driver.testing import ScriptedEndpoint
from v2r.config.home import Home


@pytest.fixture
def endpoint(monkeypatch):
    monkeypatch.setenv(TOKEN_VARIABLE, TOKEN)
    with ScriptedEndpoint() as endpoint:
        yield endpoint


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path / "home")
