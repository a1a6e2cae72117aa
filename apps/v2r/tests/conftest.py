import pytest
from tests.support.workspace import Workspace, migrate_once


@pytest.fixture
def fresh(tmp_path):
    return Workspace.from_case(tmp_path)


@pytest.fixture(scope="session")
def undisturbed(tmp_path_factory):
    return migrate_once(tmp_path_factory)


@pytest.fixture
def migrated(undisturbed, tmp_path):
    return undisturbed.copy(tmp_path)
