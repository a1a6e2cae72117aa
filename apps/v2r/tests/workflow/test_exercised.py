"""Verdicts that depend on missing data and on shared files, through the real command."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.support.workspace import Workspace, create_once, get_statuses, read_tree, replace_in

from v2r.browser.record.coverage import OtherPage, summarize_coverage
from v2r.browser.recording import FileCoverage, MissedProbe
from v2r.core.git import commit_paths

PANEL = """\
<template>
  <p v-if="side === 'left'">{{ side ? 'Port' : '' }}<b v-for="n in 2" :key="n">{{ n }}</b></p>
  <p v-else><i v-for="n in 3" :key="n">{{ n > 1 ? 'Starboard' : 'Bow' }}</i></p>
</template>
<script>
export default { props: ['side'] }
</script>
"""
WRAPPER = """\
<template><Panel side="SIDE" /></template>
<script>
import Panel from '../components/Panel.vue'
export default { components: { Panel } }
</script>
"""
DATA_REQUESTS = {
    "/wrap-a": "GET /api/orders",
    "/wrap-b": "GET /api/orders",
    "/composable": "GET /api/cart",
    "/orders": "GET /api/account",
}


def get_findings(page):
    return {finding["code"]: finding for finding in page["verdicts"]["G3"]["findings"]}


@pytest.fixture(scope="module")
def first_batch(tmp_path_factory):
    """The app without data, and two wrappers of which only `/left` has been compared."""

    def migrate_first_batch(root):
        workspace = Workspace.from_regression(root, "gates/no-data")
        (workspace.source / "src/components/Panel.vue").write_text(PANEL)
        for side in ("left", "right"):
            (workspace.source / f"src/pages/{side}.vue").write_text(WRAPPER.replace("SIDE", side))
            route = f"{{ path: '/{side}', component: () => import('./pages/{side}.vue') }},"
            replace_in(workspace.source / "src/main.js", "routes: [", f"routes: [{route}")
        commit_paths(workspace.source, list(read_tree(workspace.source)), "Add two wrappers")
        selection = [argument for route in [*DATA_REQUESTS, "/left"] for argument in ("--page", route)]
        (root / "pages.json").write_text(workspace.run("migrate", "--yes", "--json", *selection, code=1)[0])

    workspace = Workspace(create_once(tmp_path_factory, "no-data", migrate_first_batch))
    return workspace, {page["route"]: page for page in json.loads((workspace.root / "pages.json").read_text())["pages"]}


def test_a_page_without_its_data_is_unproven_and_names_the_request(first_batch):
    _, pages = first_batch
    for route, request in DATA_REQUESTS.items():
        finding = get_findings(pages[route])["no-data"]
        assert (pages[route]["status"], pages[route]["delivered"]) == ("unproven", False)
        assert pages[route]["exercised"] < 100
        assert f"{request} (no answer)" in finding["message"]
        assert "--api" in finding["fix"] and "browser.har" in finding["fix"]


def test_broken_arithmetic_is_not_verified_without_data_at_any_threshold(first_batch, tmp_path):
    workspace = first_batch[0].copy(tmp_path)
    workspace.run("convert", workspace.source, "--to", workspace.target)
    for name, old, new in (("OrderForm", " * ", " + "), ("useCart", "0.9", "0.5"), ("orders", "/ 100", "/ 10")):
        [file] = workspace.target.glob(f"src/**/{name}.[jt]s*")
        replace_in(file, old, new)
    pages = workspace.pages("verify", "--min-exercised", "0", code=1)
    assert {route: list(get_findings(pages[route])) for route in DATA_REQUESTS} == {
        route: ["no-data"] for route in DATA_REQUESTS
    }
    assert get_statuses(pages) == dict.fromkeys(DATA_REQUESTS, "unproven") | {"/left": "verified", "/right": "verified"}
    assert pages["/left"]["exercised"] == pages["/right"]["exercised"] == 88.8


def test_a_wrapper_is_charged_for_its_shared_component_and_names_the_other_page(first_batch):
    page = first_batch[1]["/left"]
    assert (page["status"], page["exercised"]) == ("unproven", 44.4)
    assert "add another page that uses it: --page /right" in get_findings(page)["too-little-exercised"]["fix"]


def test_a_second_batch_counts_what_the_first_covered(first_batch, tmp_path):
    page = first_batch[0].copy(tmp_path).pages("migrate", "--yes", "--page", "/right")["/right"]
    assert (page["status"], page["delivered"], page["exercised"]) == ("verified", True, 88.8)


def build_coverage(reached, file="Shared.vue", probe_count=10, digest="same"):
    missed = [MissedProbe(index=n, line=n, kind="line", how="run it") for n in range(probe_count) if n not in reached]
    return FileCoverage(
        file=file,
        digest=digest,
        is_shared=file == "Shared.vue",
        probe_count=probe_count,
        reached=sorted(reached),
        missed=missed,
    )


@settings(derandomize=True, max_examples=100)
@given(st.lists(st.tuples(st.sets(st.integers(0, 9)), st.booleans()), min_size=1, max_size=5), st.randoms())
def test_a_shared_file_is_covered_by_the_union_of_equal_pages_in_any_order(pages, random):
    (own_hits, _), *others = pages
    other_pages = [OtherPage(f"/{n}", [build_coverage(hits)], failed) for n, (hits, failed) in enumerate(others)]
    result = summarize_coverage([build_coverage(own_hits)], other_pages)
    assert result[0] == 10 * len(own_hits.union(*(hits for hits, failed in others if not failed)))
    assert summarize_coverage([build_coverage(own_hits)], random.sample(other_pages, len(others))) == result


def test_another_version_of_a_shared_file_covers_nothing():
    other = OtherPage("/old", [build_coverage(set(range(10)), digest="older")], has_difference=False)
    assert summarize_coverage([build_coverage({0})], [other])[0] == 10


def test_a_covered_shared_file_does_not_hide_the_pages_own_unreached_code():
    coverage = [build_coverage({0}, "Page.vue", 2), build_coverage(set(range(90)), probe_count=90)]
    assert summarize_coverage(coverage)[0] == 50
