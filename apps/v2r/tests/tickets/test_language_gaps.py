import pytest
from tests.support.workspace import Workspace, replace_in

from v2r.service.projects import open_project
from v2r.service.surveys import run_survey
from v2r.service.tickets import open_ticket_store
from v2r.tickets.ticket import Answer


@pytest.mark.slow
def test_a_page_with_one_gap_dropped_and_one_done_by_hand_is_verified(tmp_path):
    workspace = Workspace.from_case(tmp_path)
    page = workspace.source / "src/pages/Counter.vue"
    replace_in(page, "this.count += 1", "this.count += this._watcher ? 1 : 0")
    page.write_text(page.read_text() + "\n<analytics>counter</analytics>\n")
    project = open_project(name="app", home=workspace.home)
    [internal] = [gap.subject for gap in run_survey(project).gaps if gap.code == "vue-internal"]
    store = open_ticket_store(project)
    store.answer_ticket("analytics", Answer(decision="drop", reason="Nobody reads it."), "a test")
    store.answer_ticket(internal, Answer(decision="hand"), "a test")
    assert [gap.subject for gap in run_survey(project).gaps] == [internal]

    draft = store.manual_edits.directory / "src/pages/Counter.tsx"
    replace_in(draft, "notMigrated('_watcher') ? 1 : 0", "1")
    draft.write_text("".join(line for line in draft.read_text().splitlines(True) if "igrated" not in line))
    counter = workspace.pages("migrate", "--page", "/counter", "--yes")["/counter"]
    assert (counter["status"], counter["delivered"]) == ("verified", True)
    assert (workspace.target / "src/pages/Counter.tsx").read_text() == draft.read_text()
