import json
import re
import socket

import httpx
import pytest
from tests.support.workbench import serve_workbench
from tests.support.workspace import Workspace, read_tree

from cc_driver.trail import Trail
from v2r.agent.conversations import ConversationService
from v2r.agent.events import Event
from v2r.agent.exploration.board import Board
from v2r.agent.exploration.record import Exploration, save_exploration
from v2r.service.projects import open_project
from v2r.web.chat import build_transcript
from v2r.workflow.store.project import get_page_key

VIEWS = ["/", "/survey", "/tickets", "/knowledge", "/chat", "/page", "/static/theme.css"]


@pytest.fixture(scope="module")
def served(undisturbed, tmp_path_factory):
    workspace = undisturbed.copy(tmp_path_factory.mktemp("served"))
    with serve_workbench(workspace) as printed_url, httpx.Client(trust_env=False, timeout=120) as client:
        url = httpx.URL(printed_url)

        def send_request(path, method="GET", token=url.params["token"], headers=None, data=None, **query):
            query = {"route": "/counter", **query, **({"token": token} if token else {})}
            return client.request(method, url.copy_with(path=path, params=query), headers=headers, data=data)

        yield workspace, printed_url, send_request


def test_the_first_line_is_a_loopback_url_with_a_token(served):
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/\?token=[\w-]{32}", served[1])


@pytest.mark.parametrize("path", VIEWS)
def test_every_view_answers_and_names_no_other_host(served, path):
    response = served[2](path)
    assert response.status_code == 200
    assert not re.search(r"""(src|href)=["'](https?:)?//|url\(""", response.text)
    assert "default-src 'none'" in response.headers["content-security-policy"]


@pytest.mark.parametrize(
    "wrong",
    [
        {"token": None},
        {"token": "猜"},
        {"headers": {"origin": "http://other.test"}},
        {"headers": {"origin": "null"}},
        {"headers": {"origin": "http://127.0.0.1:1"}},
        {"headers": {"host": "other.test"}},
    ],
)
def test_a_missing_token_or_a_foreign_origin_or_host_is_refused(served, wrong):
    workspace, _, send_request = served
    before = read_tree(workspace.home)
    assert {send_request(path, **wrong).status_code for path in [*VIEWS, "/events", "/picture"]} == {403}
    assert send_request("/chat", "POST", data={"text": "/status"}, **wrong).status_code == 403
    assert read_tree(workspace.home) == before


def test_only_screenshots_inside_the_artifacts_are_served(served):
    workspace, _, send_request = served
    directory = workspace.home / "artifacts" / open_project(home=workspace.home).load_record("/counter").evidence
    screenshot = next(directory.glob("*.png"))
    outside = workspace.root / "outside.png"
    outside.write_bytes(screenshot.read_bytes())
    (directory / "link.png").symlink_to(outside)
    (directory / "note.txt").write_text("")
    assert send_request("/picture", side="target", target=screenshot.name).content.startswith(b"\x89PNG")
    upwards = "../" * len(directory.relative_to(workspace.root).parts) + "outside.png"
    for name in (upwards, str(outside), "link.png", "note.txt"):
        assert send_request("/picture", side="target", target=name).status_code == 404


def test_a_wrong_project_route_or_form_gets_its_cause(served):
    send_request = served[2]
    assert "Did you mean" in send_request("/page", route="/countr").text
    assert "There is no project" in send_request("/", project="../app").text
    refused = send_request("/decide", "POST", data={"route": "/counter", "decision": "approve"})
    assert (refused.status_code, "waits for a decision" in refused.json()["message"]) == (400, True)
    assert send_request("/chat", "POST", data={"text": "x" * 1_100_000}).status_code == 413


def test_an_empty_home_says_how_to_start_and_stays_empty(tmp_path):
    with serve_workbench(Workspace(tmp_path)) as url:
        assert "There is no project yet" in httpx.get(url, trust_env=False).text
    assert list(tmp_path.iterdir()) == []


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        _, errors = Workspace(tmp_path).run("serve", "--no-open", "--port", taken.getsockname()[1], code=2)
    assert "can't be used" in errors


def test_a_streamed_answer_grows_and_gives_way_to_the_whole():
    steps = [
        ("user", "?"),
        ("text", "a"),
        ("restart", ""),
        ("text", "b"),
        ("text", "c"),
        ("answer", "bcd"),
        ("text", "e"),
    ]

    def get_texts(count):
        return [
            entry.text
            for entry in build_transcript(Event(time=0, kind=kind, text=text) for kind, text in steps[:count])
        ]

    assert [get_texts(count) for count in (2, 3, 5, 7)] == [["?", "a"], ["?"], ["?", "bc"], ["?", "bcd", "e"]]


def test_a_workers_trail_and_an_exploration_are_shown_as_text(served):
    workspace, _, send_request = served
    project = open_project(home=workspace.home)
    directory = project.state_directory / "units" / get_page_key("/greeting")
    directory.mkdir(parents=True, exist_ok=True)
    blocks = [
        {"type": "text", "text": "<i>读</i>"},
        {"type": "tool_use", "name": "Read", "input": {"file_path": "a/B.tsx"}},
    ]
    trail = Trail(directory / "trail.jsonl", None)
    trail.write_entries("out", [json.dumps({"type": "assistant", "message": {"content": blocks}}).encode(), b"7"])
    trail.close()
    page = send_request("/page", route="/greeting").text
    assert "&lt;i&gt;读&lt;/i&gt;" in page and "Read B.tsx" in page

    conversations = ConversationService(project.home)
    session = conversations.create_session(project=project.name).id
    board = Board().add_item("idea", "<b>树表</b>", 1, "seat 1")
    save_exploration(conversations.directory / session, Exploration(number=1, question="?", baseline="", board=board))
    assert "&lt;b&gt;树表&lt;/b&gt;" in send_request("/chat", session=session).text
