import pytest
from tests.support.workspace import Workspace

from v2r.config.home import Home
from v2r.service.projects import load_project
from v2r.service.surveys import run_survey
from v2r.service.tickets import open_ticket_store
from v2r.tickets.ticket import Answer

pytestmark = pytest.mark.slow

TICKET = "hosted-package-buefy"


@pytest.fixture
def project(tmp_path):
    project = load_project(Home.find(Workspace.from_case(tmp_path, "hosted").home), "app")
    run_survey(project)
    return project


def test_successive_answers_replace_one_component_each_and_the_rest_stay_hosted(project):
    for tag, line in [("b-tag", "tag/Tag.vue:68"), ("b-checkbox", "checkbox/Checkbox.vue:37")]:
        evidence = [f"buefy@0.9.29/src/components/{line}"]
        answer = Answer(decision="map", key=f"component:{tag}", mapping={"drop": "Unused."}, evidence=evidence)
        assert open_ticket_store(project).answer_ticket(TICKET, answer, "a person").state == "settled"
    survey = run_survey(project)
    assert survey.hosted[0].components == ["BButton", "BField", "BInput", "BModal", "BTable", "BTableColumn"]
    assert (survey.gaps, survey.tickets) == ([], [])


def test_a_hosted_package_cannot_be_dropped_as_a_whole(project):
    ticket = open_ticket_store(project).answer_ticket(TICKET, Answer(decision="drop", reason="Unused."), "a person")
    assert (ticket.state, ticket.refusals) == ("refused", ["A hosted package's ticket takes only the decision `map`."])
