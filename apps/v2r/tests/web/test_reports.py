import json
from pathlib import Path
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt
from tests.support.workspace import Workspace, replace_in

from v2r.core.findings import Finding, Verdict
from v2r.service.projects import open_project

SPECIAL_CHARACTERS = "a | `b` <b>粗</b> [x](y) \x1b ]]>"


@pytest.fixture
def damaged_workspace(migrated):
    """One delivered page, one failed page with special characters, and one truncated record."""
    project = open_project(home=migrated.home)
    record = project.load_record("/counter")
    record.status, record.delivered, record.tokens, record.dollars = "failed", False, 1200, 0.5
    record.verdicts["G3"] = Verdict(
        gate="G3", passed=False, findings=[Finding(gate="G3", code="text", message=SPECIAL_CHARACTERS)]
    )
    project.save_record(record)
    next(project.state_directory.glob("pages/about-*.json")).write_text("{")
    return migrated


def test_json_has_the_figures_and_goes_on_past_a_damaged_record(damaged_workspace):
    report = json.loads(damaged_workspace.run("report", "--json")[0])
    assert [(page["route"], page["status"]) for page in report["pages"]] == [
        ("/counter", "failed"),
        ("/greeting", "verified"),
    ]
    summary = report["summary"]
    assert (summary["total"], summary["done"], summary["tokens"], summary["cost"]) == (3, 1, 1200, 0.5)
    assert summary["checks"]["G3"] == {"passed": 1, "failed": 1, "undecided": 1}
    assert "about-" in report["damaged"][0]


def test_junit_counts_its_cases_and_stays_xml(damaged_workspace):
    suite = ElementTree.fromstring(damaged_workspace.run("report", "--format", "junit")[0]).find("testsuite")
    assert [suite.get(name) for name in ("tests", "failures", "errors", "skipped")] == ["4", "1", "1", "1"]
    assert "<b>粗</b>" in suite.find("testcase[@name='/counter']/failure").text
    assert len(suite.find("testcase[@name='/greeting']")) == 0


def test_markdown_keeps_a_finding_as_text_in_its_cell(damaged_workspace):
    damaged_workspace.run("report", "-o", "out/report.md")
    html = MarkdownIt().enable("table").render((damaged_workspace.root / "out/report.md").read_text("utf-8"))
    assert "<strong>1 of 3 pages delivered</strong>" in html
    assert "<td><code>a | `b` &lt;b&gt;粗&lt;/b&gt; [x](y)" in html


def test_html_is_one_file_that_replaces_only_an_earlier_report(damaged_workspace):
    path = Path(damaged_workspace.run("report")[0].strip())
    html = path.read_text("utf-8")
    assert "&lt;b&gt;粗&lt;/b&gt;" in html and "data:image/png;base64," in html
    damaged_workspace.run("report", "-o", path)
    user_file = damaged_workspace.root / "mine.html"
    user_file.write_text("<p>mine</p>")
    assert "is not a report" in damaged_workspace.run("report", "-o", user_file, code=2)[1]
    assert user_file.read_text() == "<p>mine</p>"
    assert "only reads" in damaged_workspace.run("report", "-o", damaged_workspace.source / "report.html", code=2)[1]
    assert "names no format" in damaged_workspace.run("report", "-o", "report.pdf", code=2)[1]


def test_a_survey_has_its_page_before_any_work(tmp_path):
    workspace = Workspace.from_case(tmp_path)
    replace_in(workspace.source / "src/pages/About.vue", "关于我们", "{{ $el.__vue__ }}")
    workspace.run("survey", "--report", "survey.html")
    html = (tmp_path / "survey.html").read_text("utf-8")
    assert "The compiler alone <b>2</b>" in html
    assert "src/pages/About.vue:2" in html
    assert not workspace.target.exists()
