"""Settings for every test in the workspace."""

import pytest
from hypothesis import settings

pytest_plugins = ["tests.support.scheduling"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture
def anyio_backend():
    return "asyncio"
