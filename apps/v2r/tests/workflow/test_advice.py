from types import SimpleNamespace

from v2r.cli.tables import suggest_next_steps
from v2r.config.home import Home
from v2r.core.findings import Finding, Verdict
from v2r.workflow.store.records import PageRecord


def test_an_original_that_does_not_run_is_not_answered_with_more_scenarios(tmp_path):
    finding = Finding(gate="G3", code="not-recorded", message="The original can't be built.")
    verdicts = {"G3": Verdict(gate="G3", passed=False, findings=[finding])}
    page = PageRecord(
        project="shop", route="/", run_id="r", file="App.vue", status="unproven", finished=True, verdicts=verdicts
    )
    [advice] = suggest_next_steps(SimpleNamespace(name="shop", home=Home(tmp_path)), [page])
    assert "v2r resume" in advice
