import pytest
from tests.support.company import Company

from v2r.service.surveys import run_survey
from v2r.service.tickets import open_ticket_store


@pytest.fixture
def company(tmp_path):
    company = Company.create_at(tmp_path / "公司 home")
    run_survey(company.open_project())
    return company


@pytest.fixture
def store(company):
    return open_ticket_store(company.open_project())
