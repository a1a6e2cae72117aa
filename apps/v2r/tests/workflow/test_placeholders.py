"""A route that was not accepted stays a placeholder, whatever else brings its component into the target."""

from pathlib import Path

import pytest
from tests.support.built_target import PLACEHOLDER, read_routes
from tests.support.workspace import Workspace, create_once, get_statuses, replace_in

APPS = Path(__file__).parent / "apps"
MIGRATE = ("migrate", "--yes", "--jobs", "1", "--min-exercised", "0")


def format_page_options(*routes):
    return [word for route in routes for word in ("--page", route)]


def assert_routes_show(workspace, expected):
    shown = read_routes(workspace.target, [f"/#{route}" for route in expected], "main p")
    assert {url.removeprefix("/#"): texts for url, texts in shown.items()} == expected


@pytest.fixture
def workspace(tmp_path_factory, tmp_path):
    def migrate_some_routes(root):
        Workspace.from_case(root, APPS / "shared_routes").run(
            *MIGRATE, *format_page_options("/add", "/note", "/users/posts")
        )

    return Workspace(create_once(tmp_path_factory, "shared-routes", migrate_some_routes)).copy(tmp_path)


def test_only_the_accepted_routes_are_live(workspace):
    assert_routes_show(
        workspace,
        {
            "/add": ["Form"],
            "/new": ["Form"],
            "/edit/1": [PLACEHOLDER],
            "/change/1": [PLACEHOLDER],
            "/edit/locked": ["Form"],  # Its guard redirects to /add.
            "/late": [PLACEHOLDER],
            "/note": ["Note"],
            "/draft": [PLACEHOLDER],
            "/banner": [PLACEHOLDER],
            "/summary": [PLACEHOLDER],
            "/users": [PLACEHOLDER],
            "/users/posts": ["Users", "Posts", "Summary", "Card"],
            "/users/form": ["Users", PLACEHOLDER],
            "/users/card": ["Users", PLACEHOLDER],
        },
    )


def test_routes_that_share_a_file_are_accepted_and_withdrawn_separately(workspace):
    workspace.run(*MIGRATE, *format_page_options("/edit/:id", "/banner"))
    workspace.run("withdraw", "/add", "/users/posts")
    expected = {"/add": [PLACEHOLDER], "/edit/1": ["Form"], "/banner": ["Banner"], "/summary": [PLACEHOLDER]}
    assert_routes_show(workspace, expected | {"/users/posts": ["Users", PLACEHOLDER], "/users": [PLACEHOLDER]})

    workspace.run("withdraw", "/banner")
    assert workspace.pages("migrate", "--page", "/add", code=1)["/add"]["waiting_for"] == "G0"
    assert "'/banner'" in (workspace.target / "src/runtime/placeholderRoutes.ts").read_text()


def test_a_delivered_route_does_not_run_a_component_that_was_accepted_only_for_another_route(workspace):
    replace_in(workspace.source / "src/pages/Form.vue", "Form", "New form")
    workspace.run(*MIGRATE, "--page", "/late")
    assert_routes_show(workspace, {"/late": ["New form"], "/add": [PLACEHOLDER], "/note": ["Note"]})
    page = workspace.pages("status")["/add"]
    assert (page["delivered"], page["commit"]) == (False, None)


def test_a_route_that_fails_g3_does_not_go_live_with_the_route_that_shares_its_component(tmp_path):
    workspace = Workspace.from_regression(tmp_path, "gates/shared-route-component")
    workspace.run(*MIGRATE, "--page", "/add")
    workspace.commit_by_hand("src/pages/form.tsx", "'Edit'", "'Wrong'")
    assert get_statuses(workspace.pages(*MIGRATE, code=1)) == {"/add": "verified", "/edit/:id": "failed"}
    assert read_routes(workspace.target, ["/#/add", "/#/edit/1"]) == {"/#/add": ["Add"], "/#/edit/1": [PLACEHOLDER]}


def test_entries_that_share_a_component_are_separate_pages(tmp_path):
    workspace = Workspace.from_case(tmp_path, APPS / "shared_entries")
    workspace.run(*MIGRATE, "--page", "/admin/login")
    expected = {"/admin.html#/login": ["Login"], "/#/login": [PLACEHOLDER], "/print.html": [PLACEHOLDER]}
    assert read_routes(workspace.target, expected) == expected
