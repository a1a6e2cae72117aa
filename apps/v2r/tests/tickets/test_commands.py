import json
import shutil
from pathlib import Path

import pytest
from tests.support.company import Company, read_bundled_answer
from tests.support.workspace import replace_in

from v2r.core.errors import UserError
from v2r.service.knowledge_service import open_knowledge_service
from v2r.stacks.load import choose_stack, load_mappings
from v2r.tickets.admission import create_entry
from v2r.tickets.answer_text import read_answer
from v2r.tickets.style_review import find_style_rules

BUTTON = "unmapped-tag-acme-button"


@pytest.mark.slow
def test_tickets_lists_filters_and_answers(company):
    listed = json.loads(company.run("tickets", "--page", "/cust*", "--match", "field", "--json")[0])["tickets"]
    assert [ticket["id"] for ticket in listed] == ["unmapped-tag-acme-field"]
    company.run("tickets", "--project", "company", "answer", "acme-field", "--drop", "Not needed.")
    assert "Reason: Not needed." in (company.tickets / "unmapped-tag-acme-field.md").read_text()
    path = company.type_answer(BUTTON, "Decision: mpa")
    assert f"{path}:" in company.run("tickets", "harvest", code=1)[1]
    assert "Did you mean" in company.run("tickets", "show", "unmapped-tag-acme-buton", code=2)[1]


@pytest.mark.slow
def test_knowledge_moves_to_another_home_only_through_admission(company, store, tmp_path):
    company.type_answer(BUTTON, read_bundled_answer(BUTTON))
    store.harvest_answers()
    company.run("knowledge", "export", bundle := tmp_path / "acme.yaml")
    other = Company.create_at(tmp_path / "other")
    other.run("knowledge", "import", bundle)
    assert "design-system" in other.run("knowledge", "show", "acme-button")[0]
    replace_in(other.repositories / "design-system/src/Button.tsx", "tone?", "mood?")
    assert "is stale" in other.run("knowledge", "check", code=1)[1]
    assert "differs from what was cited" in other.run("knowledge", "add", bundle, code=1)[1]


def propose_entry(store, stack=None):
    answer = read_answer(f"## Answer\n{read_bundled_answer(BUTTON)}", Path())
    entry = create_entry(store.get_ticket(BUTTON), answer, stack or store.stack, store.sources, "a test")
    store.knowledge.propose(entry, "home")


@pytest.mark.slow
def test_a_proposed_entry_counts_from_its_admission_to_its_rejection(company, store):
    propose_entry(store)
    assert "acme-button" not in store.load_mappings().components
    company.run("knowledge", "admit", "acme-button")
    assert store.load_mappings().components["acme-button"].export == "Button"
    company.run("knowledge", "reject", "acme-button", "--reason", "The wrong tone.")
    assert "acme-button" not in store.load_mappings().components
    replace_in(company.repositories / "design-system/src/Button.tsx", "tone?", "mood?")
    assert "differs from what was cited" in company.run("knowledge", "admit", "acme-button", code=1)[1]


@pytest.mark.slow
def test_an_entry_that_two_stacks_have_is_changed_only_in_the_one_named(company, store):
    for stack in (store.stack, "vue2→react-other"):
        propose_entry(store, stack)
    shutil.copytree(company.profile.parent, company.profile.parent.with_name("second"))
    assert "Name one with --stack" in company.run("knowledge", "admit", "acme-button", code=2)[1]
    company.run("knowledge", "admit", "acme-button", "--stack", "vue2->react-acme")
    assert "acme-button" in store.load_mappings().components


@pytest.mark.slow
def test_a_ticket_may_cite_a_published_package(company, store):
    def answer_with_version(version):
        evidence = f"- old-widgets/src/AcmeButton.vue:1-18\n- vue-axios@{version}/src/index.js:1-48"
        company.type_answer(BUTTON, f"Decision: map\nEvidence:\n{evidence}\n```yaml\nmodule: vue-axios\n```")
        return store.harvest_answers()

    assert (
        "The package vue-axios@0.0.987 can't be read. npm install failed"
        in answer_with_version("0.0.987").problems[0].message
    )
    assert answer_with_version("2.1.5").admitted == [BUTTON]
    assert store.load_mappings().packages["vue-axios"] == "2.1.5"


@pytest.mark.slow
def test_shipped_entries_are_read_against_their_packages_only_on_request(tmp_path):
    knowledge_service = open_knowledge_service(None, tmp_path, "vue2→react")
    assert knowledge_service.find_problems(shipped=True) == []
    knowledge_service.base.sources = {}
    assert knowledge_service.find_problems(shipped=False) == []
    assert any("import:vue-axios is stale" in problem for problem in knowledge_service.find_problems(shipped=True))


def test_the_stack_is_chosen_by_the_source_and_has_two_spellings():
    assert (choose_stack(["vue", "element-ui"]), choose_stack(["vue"])) == ("vue2→react-antd", "vue2→react")
    assert "el-button" in load_mappings("vue2->react-antd-acme").components
    assert "el-button" not in load_mappings("vue2→react").components
    with pytest.raises(UserError, match="Did you mean vue2→react-antd"):
        load_mappings("vue2->react-atnd")


def test_the_style_review_finds_selectors_and_not_comments(tmp_path):
    (tmp_path / "a.scss").write_text(
        "// .el-old\n.a {\n  /* .el-x\n*/ ::v-deep .el-input__inner, .b { top: 0 }\n}\n.panel-x {}"
    )
    rules = find_style_rules(tmp_path, ["a.scss"], ["el-"])
    assert [(rule.line, rule.selector) for rule in rules] == [(4, "::v-deep .el-input__inner, .b")]
