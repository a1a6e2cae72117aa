"""The bundled company project: five fact sources, and a React app that exists already."""

import json

from tests.support.company import Company, read_bundled_answer
from tests.support.workspace import get_statuses, read_tree, replace_in

from v2r.core.git import commit_paths

ROUTES = ["/customers", "/orders", "/stock"]


def test_tickets_with_evidence_unblock_the_pages_and_a_further_project_inherits_the_mappings(tmp_path):
    company = Company.create_at(tmp_path)
    facts, portal = read_tree(company.repositories), read_tree(company.target)

    pages = company.pages("migrate", "--project", "company", "--yes", code=1)
    assert get_statuses(pages) == dict.fromkeys(ROUTES, "blocked")
    assert all(not page["verdicts"]["G0"]["passed"] for page in pages.values())
    assert read_tree(company.target) == portal

    # Mapping an import or a tag can reveal further gaps, so two rounds are needed.
    for _ in range(2):
        for ticket in json.loads(company.run("tickets", "--state", "open", "--json")[0])["tickets"]:
            company.type_answer(ticket["id"], read_bundled_answer(ticket["id"]))
        company.run("survey", "--project", "company")
    assert get_statuses(company.pages("migrate", "--project", "company", "--yes")) == dict.fromkeys(ROUTES, "verified")
    delivered = read_tree(company.target)
    assert b"@acme/design" in delivered["src/screens/Orders/index.tsx"]
    assert {path: delivered[path] for path in portal} == portal
    assert read_tree(company.repositories) == facts

    # The drop applies to the first project only, so the page with that prop is blocked.
    second = company.home / "projects" / "second" / "profile.yaml"
    second.parent.mkdir()
    second.write_text(company.profile.read_text().replace("out/company", "out/second"))
    company.create_portal(target := company.root / "out" / "second")
    replace_in(
        target / "eslint.config.js", "'no-var': 'error',", "'no-restricted-imports': ['error', '@acme/foundation'],"
    )
    commit_paths(target, ["eslint.config.js"], "Forbid the foundation")
    survey = json.loads(company.run("survey", "--project", "second", "--json")[0])
    assert [ticket["subject"] for ticket in survey["tickets"]] == ["acme-button:ripple"]

    # G2 runs the target's own eslint, with its own rules.
    page = company.pages("migrate", "--project", "second", "--page", "/customers", "--yes", code=1)["/customers"]
    assert page["verdicts"]["G0"]["passed"]
    assert "no-restricted-imports" in json.dumps(page["verdicts"]["G2"])
