"""G1 passes what the compiler makes of the bundled apps, and notices when a piece of that goes missing."""

import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from tests.support.workspace import CASES, replace_in

from v2r.compiler.pipeline import convert_app
from v2r.core.conversion import Link
from v2r.gates.coverage import FileCoverageInput, check_coverage
from v2r.lang_vue2.coverage_items import list_source_items
from v2r.lang_vue2.project.infer import infer_app
from v2r.service.projects import open_project
from v2r.service.surveys import run_survey
from v2r.stacks.load import choose_stack, load_mappings
from v2r.workflow.units.claims import Assertion, build_claims


def build_accounts(root):
    app = infer_app(root)
    files = convert_app(app, load_mappings(choose_stack(app.dependencies)), polish=False, jobs=1).files
    return [
        FileCoverageInput(file, "hash", list_source_items(root / file.source, app.whitespace, file.gaps), file.outputs)
        for file in files
    ]


@pytest.fixture(scope="module")
def accounts():
    return [
        account for case in ("plain", "admin") for account in build_accounts(CASES / case) if not account.draft.gaps
    ]


@pytest.fixture(scope="module")
def counter():
    return next(account for account in build_accounts(CASES / "tiny") if "Counter" in account.draft.source)


def test_the_compilers_own_output_is_covered(accounts):
    assert len(accounts) > 80
    assert [finding.message for each in accounts for finding in check_coverage(each, build_claims(each))] == []


@given(st.data())
def test_any_handler_binding_or_call_that_is_lost_is_found_at_its_line(accounts, data):
    marked = [(each, item, mark) for each in accounts for item in each.items for mark in sorted(item.marks)]
    account, item, mark = data.draw(st.sampled_from([one for one in marked if one[2] not in one[0].draft.renames]))
    if any(start <= item.end and item.start <= end for start, end, _ in account.draft.dropped):
        return
    word = re.compile(rf"(?<![\w$]){re.escape(mark)}(?![\w$])")
    outputs = {path: word.sub("lost", text) for path, text in account.outputs.items()}
    faulty = FileCoverageInput(replace(account.draft, outputs=outputs), "hash", account.items, outputs)
    assert item.start in {finding.source_line for finding in check_coverage(faulty, build_claims(faulty))}


def test_claims_follow_a_workers_edits_and_a_moved_line_must_be_claimed(counter):
    ((path, text),) = counter.outputs.items()
    stored = next(line for line in text.split("\n") if "setItem" in line)
    shifted = replace(counter, outputs={path: f"// one\n// two\n{text}"})
    assert check_coverage(shifted, build_claims(shifted)) == []

    moved_text = f"{stored}\n" + text.replace(f"{stored}\n", "")
    moved = replace(counter, outputs={path: moved_text})
    assert {finding.source_line for finding in check_coverage(moved, build_claims(moved))} == {20}
    for line, findings in ((2, ["claim-not-held"]), (1, [])):
        claims = build_claims(
            moved, [Assertion(counter.draft.source, Link(20, 20, path, line, line), moved_text)], "worker"
        )
        assert [finding.code for finding in check_coverage(moved, claims)] == findings


def test_claims_on_an_older_source_do_not_count(counter):
    findings = check_coverage(replace(counter, source_hash="newer"), build_claims(counter))
    assert {finding.code for finding in findings} == {"stale-claim", "unclaimed"}


def test_a_gap_in_a_global_registration_blocks_only_the_pages_that_use_it(fresh):
    (fresh.source / "src/components/Shiny.vue").write_text("<template><b v-sparkle>!</b></template>\n")
    imports = "import Shiny from './components/Shiny.vue'\nimport Charts from 'vue-charts'\n"
    registrations = "Vue.component('ShinyMark', Shiny)\nVue.use(Charts)\n"
    replace_in(fresh.source / "src/main.js", "\nnew Vue", f"{imports}{registrations}new Vue")
    replace_in(fresh.source / "src/pages/Greeting.vue", "morning", "morning <shiny-mark />")

    def list_blocked():
        return [page.route for page in run_survey(open_project(home=fresh.home)).pages if page.blocked]

    assert list_blocked() == ["/greeting"]
    replace_in(fresh.source / "src/main.js", "new Vue", "Charts.configure()\nnew Vue")
    assert list_blocked() == ["/counter", "/greeting", "/about"]


def test_lazy_registrations_style_sheets_and_stray_words_hold_up_no_other_page(fresh):
    (fresh.source / "src/components/Editor.vue").write_text("<template><b v-sparkle>!</b></template>\n")
    imports = "import Charts from 'vue-charts'\nimport 'vue-charts/dist/charts.css'\nimport './roles'\n"
    registrations = "Vue.component('Editor', () => import('./components/Editor.vue'))\nVue.use(Charts)\n"
    (fresh.source / "src/roles.js").write_text("window.roles = ['admin', 'editor']\n")
    replace_in(fresh.source / "src/main.js", "\nnew Vue", f"{imports}{registrations}new Vue")
    replace_in(fresh.source / "src/pages/Greeting.vue", "morning", """morning <p :is="'editor'" />""")
    assert [page.route for page in run_survey(open_project(home=fresh.home)).pages if page.blocked] == ["/greeting"]


def test_a_refused_construct_may_be_replaced_but_neither_left_marked_nor_deleted(fresh):
    replace_in(fresh.source / "src/pages/Counter.vue", "this.count += 1", "this.count += this._vnode ? 1 : 2")
    account = next(account for account in build_accounts(fresh.source) if account.draft.gaps)
    ((path, text),) = account.outputs.items()

    def collect_codes(written):
        lines = (written if "+=" in line else line for line in text.split("\n") if not re.search("TODO|/gap", line))
        edited = replace(account, outputs={path: "\n".join(filter(None, lines))})
        return {finding.code for finding in check_coverage(edited, build_claims(edited, [], "worker"))}

    assert "not-migrated" in {finding.code for finding in check_coverage(account, build_claims(account))}
    assert (collect_codes("this.count += 1"), collect_codes(None)) == (set(), {"unclaimed"})


def test_a_class_field_that_only_types_a_member_of_vue_is_dropped_with_a_reason(fresh):
    script = (
        "import { Component, Vue } from 'vue-property-decorator'\n@Component\nexport default class A extends Vue {\n"
    )
    page = f'<template><p /></template>\n<script lang="ts">\n{script}  public $index!: any\n}}\n</script>\n'
    (fresh.source / "src/pages/About.vue").write_text(page)
    assert [f for account in build_accounts(fresh.source) for f in check_coverage(account, build_claims(account))] == []


def test_code_that_javascript_itself_discards_needs_no_claim(tmp_path):
    options = "data() { return {} },\nmounted() { dead() },\nmounted() { live() },\nget a() { b() },\nset a(c) { d() }"
    (tmp_path / "a.js").write_text(f"export default {{{options}}}")
    assert {mark for item in list_source_items(tmp_path / "a.js", "condense") for mark in item.marks} == {
        "live",
        "b",
        "d",
    }
