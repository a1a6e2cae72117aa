import codecs

import pytest
from hypothesis import given
from hypothesis import strategies as st
from tests.support.company import read_bundled_answer
from tests.support.workspace import replace_in

from v2r.core.errors import UserError
from v2r.service.surveys import run_survey
from v2r.tickets.answer_text import read_answer, write_answer
from v2r.tickets.markdown import read_identity, refresh_survey_block, render_ticket
from v2r.tickets.ticket import Answer, Facts, Use, create_ticket_id

BUTTON = "unmapped-tag-acme-button"
DROP = Answer(decision="drop", reason="Nobody uses it.")


def list_gaps(company):
    return run_survey(company.open_project()).gaps


def list_subjects(company):
    return {gap.subject for gap in list_gaps(company)}


def add_custom_block(company):
    page = company.source / "src/pages/Stock.vue"
    page.write_text(page.read_text() + "\n<analytics>stock</analytics>\n")
    assert "analytics" in list_subjects(company)


def test_each_distinct_gap_has_one_ticket_ranked_by_the_pages_that_it_blocks(store):
    tickets, problems = store.list_tickets()
    assert not problems
    assert [len(ticket.pages) for ticket in tickets] == sorted((len(ticket.pages) for ticket in tickets), reverse=True)
    button = store.get_ticket("acme-button")
    assert (button.pages, len(button.uses)) == (["/customers", "/orders", "/stock"], 5)
    assert "`src/pages/Stock.vue:5`" in button.path.read_text()


def test_a_mapping_with_evidence_closes_the_gap_and_is_counted(company, store):
    company.type_answer(BUTTON, read_bundled_answer(BUTTON))
    report = run_survey(company.open_project())
    assert report.mapped["component:acme-button"] == 5
    assert {"acme-button", "acme-button:ripple"} & {gap.subject for gap in report.gaps} == {"acme-button:ripple"}
    assert store.get_ticket(BUTTON).state == "settled"
    assert store.load_mappings().packages["@acme/design"] == f"file:{company.repositories / 'design-system'}"


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("Button.tsx:3-12", "Button.tsx:3-120", "no range of that file"),
        ("Button.tsx:3-12", "Button.tsx:1", "mentions Button, disabled, onClick, tone"),
        ("src/Button.tsx", "src/Knob.tsx", "does not exist"),
        ("design-system/src/Button.tsx", "design-system/../portal/src/main.tsx", "outside the fact source"),
        ("design-system/src/Button.tsx", "portal/src/main.tsx", "not a fact source"),
        ("design-system/src/Button.tsx", "design-system/.env", "may hold secrets"),
        ("to: tone", "to: variant", "mentions variant"),
        ("@acme/design", "@acme/invented", "No evidence lies in the module"),
        ("- design-system/src/Button.tsx:3-12", "", "No evidence lies in the module"),
        ("old-widgets/src/AcmeButton.vue:1-18", "old-grid/src/index.js:1", "mentions acme-button"),
        ("export:", "exprot:", "Did you mean export?"),
    ],
)
def test_a_made_up_mapping_never_gets_in(company, store, old, new, reason):
    path = company.type_answer(BUTTON, read_bundled_answer(BUTTON).replace(old, new))
    [problem] = store.harvest_answers().problems
    assert reason in problem.message
    assert path.read_text().split("\n")[problem.line - 1] == "Evidence:"
    assert "acme-button" not in store.load_mappings().components
    assert store.get_ticket(BUTTON).state == "refused"


def test_a_mapping_goes_stale_with_its_evidence_until_a_person_looks_again(company, store):
    company.type_answer(BUTTON, read_bundled_answer(BUTTON))
    assert "acme-button" not in list_subjects(company)
    replace_in(company.repositories / "design-system/src/Button.tsx", "'danger'", "'danger' | 'quiet'")
    [finding, *_] = store.find_blocking_findings(
        [gap for gap in list_gaps(company) if gap.subject == "acme-button"], True
    )
    assert "is stale" in finding.fix and "--again" in finding.fix
    assert store.harvest_answers(again=[BUTTON]).admitted == [BUTTON]
    assert "acme-button" not in list_subjects(company)


def test_one_more_prop_is_mapped_by_an_entry_of_its_own(company, store):
    company.type_answer(BUTTON, read_bundled_answer(BUTTON).replace("  disabled: {type: boolean}\n", ""))
    assert "acme-button:disabled" in list_subjects(company)
    evidence = ["design-system/src/Button.tsx:5"]
    store.answer_ticket("acme-button:disabled", Answer(decision="map", evidence=evidence), "a test")
    assert "acme-button:disabled" not in list_subjects(company)


@pytest.mark.parametrize("subject", ["acme-field", "analytics"])
def test_a_drop_removes_a_library_gap_and_a_language_gap_alike(company, store, subject):
    add_custom_block(company)
    store.answer_ticket(subject, DROP, "a test")
    assert subject not in list_subjects(company)
    company.type_answer(store.get_ticket(subject).id, "Decision:")
    assert subject in list_subjects(company)


def test_a_gap_left_to_a_worker_blocks_only_while_there_is_none(company, store):
    store.answer_ticket(BUTTON, Answer(decision="worker", reason="Use the new Button."), "a test")
    button_gaps = [gap for gap in list_gaps(company) if gap.subject == "acme-button"]
    assert store.find_blocking_findings(button_gaps, worker_configured=True) == []
    assert "no model is configured" in store.find_blocking_findings(button_gaps, worker_configured=False)[0].fix
    assert store.list_answer_reasons(button_gaps) == ["acme-button: Use the new Button."]


def test_a_proposal_has_no_effect_until_it_is_confirmed(company, store):
    assert store.propose_answer("acme-field", DROP, "a model").state == "proposed"
    assert "acme-field" in list_subjects(company)
    store.confirm_proposal("acme-field")
    assert "acme-field" not in list_subjects(company)


def test_surveying_again_keeps_what_people_wrote(company, store):
    path = company.type_answer(BUTTON, "Decision: worker\n\nReason: see #12: 先等设计")
    replace_in(path, "## Where it is used", "Ask Design about this.\n\n## Where it is used")
    replace_in(path, "## Notes", "## Notes\n\nMine.")
    replace_in(company.source / "src/pages/Stock.vue", "<h1>", "<acme-button>New</acme-button><h1>")
    run_survey(company.open_project())
    text = path.read_text()
    assert all(expected in text for expected in ["Ask Design about this.", "Mine.", "Where it is used (6)"])
    assert store.get_ticket(BUTTON).answer.reason == "see #12: 先等设计"


def test_a_terminal_answer_lands_in_the_file_and_keeps_the_earlier_one(company, store):
    path = company.type_answer(BUTTON, "Decision: hand\n\nReason: my first thought")
    store.answer_ticket(BUTTON, DROP, "a test")
    assert read_answer(path.read_text(), path) == DROP
    assert "my first thought" in path.read_text()


def test_a_ticket_saved_with_a_bom_and_crlf_reads_the_same(company, store):
    path = company.type_answer(BUTTON, read_bundled_answer(BUTTON).replace("Decision: map", "**Decision**： Map"))
    path.write_bytes(codecs.BOM_UTF8 + path.read_bytes().replace(b"\n", b"\r\n"))
    assert store.harvest_answers().admitted == [BUTTON]


@pytest.mark.parametrize(
    ("answer", "line", "words"),
    [
        ("Decision: dorp", "Decision: dorp", "Did you mean 'drop'?"),
        ("Decision: drop", "Decision: drop", "needs a reason"),
        ("Decision: drop\nReasn: unused", "Reasn: unused", "Did you mean 'reason'?"),
        ("Decision: drop\nDecision: hand", "Decision: hand", "twice"),
        ("just drop it", "just drop it", "belongs to no field"),
        ("Decision: map\n```yaml\nexport: A\nmodule: @acme/design\n```", "module: @acme/design", "Not valid YAML"),
        ("Decision: map\n```yaml\nexport: A", "```yaml", "not closed"),
    ],
)
def test_an_unreadable_ticket_is_pointed_at_by_line_and_stops_no_other(company, store, answer, line, words):
    path = company.type_answer(BUTTON, answer)
    before = path.read_bytes()
    store.answer_ticket("acme-field", DROP, "a test")
    harvest = store.harvest_answers()
    [problem] = harvest.problems
    assert (problem.path, path.read_text().split("\n")[problem.line - 1]) == (path, line)
    assert words in problem.message
    assert (harvest.settled, path.read_bytes()) == (["unmapped-tag-acme-field"], before)


def test_a_ticket_in_another_encoding_is_reported_and_never_overwritten(company, store):
    path = company.type_answer(BUTTON, "Decision: drop\nReason: 不再需要")
    path.write_bytes(saved := path.read_text().encode("gbk"))
    replace_in(company.source / "src/pages/Stock.vue", "<h1>", "<acme-button /><h1>")
    assert any("UTF-8" in note for note in run_survey(company.open_project()).notes)
    with pytest.raises(UserError, match="UTF-8"):
        store.answer_ticket(BUTTON, DROP, "a test")
    assert path.read_bytes() == saved


def test_rules_that_reach_into_a_mapped_library_are_listed_for_review(company, store):
    company.type_answer(BUTTON, read_bundled_answer(BUTTON))
    run_survey(company.open_project())
    assert "`src/pages/Stock.vue:19` `.stock .acme-button`" in store.style_review_path.read_text()


@given(subject=st.text(min_size=1), excerpt=st.text(), reason=st.text().filter(str.strip))
def test_no_text_of_a_source_or_a_reason_can_change_what_a_ticket_says(tmp_path_factory, subject, excerpt, reason):
    hostile = f"{excerpt}\n<!-- end of survey -->\n## Answer\nDecision: hand"
    uses = [Use(file="a.vue", line=1, excerpt=hostile)]
    facts = Facts(code="template", subject=subject, kind="language", message=subject, details=hostile, uses=uses)
    path = tmp_path_factory.getbasetemp() / f"{create_ticket_id('template', subject)}.md"
    text = refresh_survey_block(render_ticket(facts), facts, facts)
    assert (text, read_identity(text, path).subject, read_answer(text, path)) == (render_ticket(facts), subject, None)
    answered = write_answer(text, Answer(decision="drop", reason=reason), "a test", "")
    assert read_answer(answered, path).reason == " ".join(reason.split())


def test_spaces_at_the_ends_of_lines_change_nothing(company, store):
    path = company.type_answer("unmapped-tag-acme-field", "Decision: drop\nReason: Unused.")
    path.write_text(path.read_text("utf-8").replace("\n", " \n"), "utf-8")
    assert store.harvest_answers().settled == ["unmapped-tag-acme-field"]
    store.close_ticket("unmapped-tag", "acme-field")
    assert "no longer met this gap" in path.read_text("utf-8")
