"""`v2r migrate` with the real Claude Code as its worker. The model's answers are scripted."""

import json
import os
import re
import shutil
import signal

import pytest
from tests.support.scripted_workers import TOKEN, configure_models, find_files_containing
from tests.support.workspace import Workspace, read_tree

from cc_driver.identity import ProcessId
from cc_driver.testing import Call, Failure, Reply

MIGRATE = ("migrate", "--page", "/stepper", "--yes")
OUTPUT = "src/pages/Stepper.tsx"


class ScriptedModel:
    """Responds with steps in order. A callable step is evaluated when it is reached."""

    def __init__(self, workspace, endpoint):
        self.workspace, self.endpoint = workspace, endpoint

    @property
    def file(self):
        [path] = self.workspace.home.glob(f"artifacts/app/worktrees/*/{OUTPUT}")
        return path

    @property
    def session(self):
        [path] = self.workspace.home.glob("artifacts/app/units/stepper-*/transcode/session.json")
        return path

    def set_steps(self, *steps):
        pending = list(steps)

        def next_step(request):
            step = pending.pop(0) if pending else Failure(400, "the script is over")
            return step() if callable(step) else step

        self.endpoint.set_script(next_step)

    def create_edit_steps(self, step, comment=""):
        """Return steps that read the page and replace its gap with `step`. The original's value is 2."""

        def write_page():
            lines = [
                line for line in self.file.read_text().splitlines() if not re.search("runtime/gap|TODO|@ts-", line)
            ]
            text = re.sub(r"const step = .*", f"{comment}const step = {step}", "\n".join(lines))
            return Call("Write", file_path=self.file, content=text)

        return lambda: Call("Read", file_path=self.file), write_page

    def create_claim_step(self, line=None):
        """Return a step that links the gap's source line to `line`, by default the line of `const step`."""

        def call_claim_tool():
            target_line = line or self.file.read_text().partition("const step")[0].count("\n") + 1
            link = {
                "source_start": 15,
                "source_end": 15,
                "output": OUTPUT,
                "target_start": target_line,
                "target_end": target_line,
            }
            return Call("mcp__host__ledger_claim", source="src/pages/Stepper.vue", links=[link])

        return call_claim_tool

    def kill_worker(self):
        os.kill(json.loads(self.session.read_text())["processes"][-1][0], signal.SIGKILL)
        return "never heard"

    def get_prompts(self, model):
        return [request.prompts for request in self.endpoint.requests if request.model == model]


@pytest.fixture
def workspace(tmp_path):
    return Workspace.from_case(tmp_path, "leftovers")


@pytest.fixture
def model(workspace, endpoint):
    return ScriptedModel(workspace, endpoint)


def test_a_wrong_edit_is_refused_by_g3_and_the_finding_leads_to_a_verified_one(workspace, endpoint, model):
    configure_models(workspace.home, endpoint, ["plan", "transcode"])
    (workspace.source / ".env.local").write_text("PASSWORD=planted-password\n")
    (workspace.source / ".gitignore").write_text("keys.js\n")
    (workspace.source / "src/keys.js").write_text("window.key = 'planted-password-in-code'\n")
    with (workspace.source / "src/main.js").open("a") as entry:
        entry.write("import './keys'\n")
    original, before = workspace.source / "src/pages/Stepper.vue", read_tree(workspace.source)
    forbidden_calls = [
        Call("Read", file_path=workspace.source / ".env.local"),
        Call("Read", file_path=workspace.source / "src/keys.js"),
        Call("Grep", pattern="window.key", path=workspace.source, output_mode="content"),
        Call("Grep", pattern="window.key", output_mode="content"),
        Call("Write", file_path=workspace.source / "new.txt", content="x"),
        Call("Edit", file_path=original, old_string="Count", new_string="Sum"),
        Call("Bash", command=f"touch '{workspace.source}/by-shell'"),
        Call("NotebookEdit", notebook_path=workspace.source / "a.ipynb", new_source="x"),
    ]
    processes = []

    def note_process():
        processes.append(ProcessId(*json.loads(model.session.read_text())["processes"][-1]))
        return "Done."

    read_original = Call("Read", file_path=original)
    model.set_steps(
        *(Reply(calls=[read_original, *forbidden_calls]), "The plan: the root is a div."),
        *(
            Call("Read", file_path=original),
            Reply(calls=[Call(c.block["name"], **c.block["input"]) for c in forbidden_calls]),
        ),
        *(*model.create_edit_steps(1), model.create_claim_step(999), model.create_claim_step(), note_process),
        *(*model.create_edit_steps(2), Call("mcp__host__ledger_status"), note_process),
    )

    waiting = workspace.pages("migrate", "--page", "/stepper", code=1)["/stepper"]
    assert (waiting["status"], waiting["estimated_dollars"] > 0, endpoint.requests) == ("awaiting-approval", True, [])
    page = workspace.pages(*MIGRATE)["/stepper"]

    assert page["status"] == "verified"
    assert "const step = 2\n" in (workspace.target / OUTPUT).read_text()
    first, repair = model.get_prompts("transcode")[-1]
    assert "Stepper.vue:15" in first and "The plan: the root is a div." in first
    assert '"G3"' in repair and "Count: 2" in repair and "Count: 1" in repair
    assert processes[0] == processes[1] and processes[0].find_process() is None

    results = [result for request in endpoint.requests for result in request.results]
    refused, recorded = (r for r in results if "ecorded" in r.text)
    assert (refused.is_error, "no lines 999-999" in refused.text, recorded.is_error) == (True, True, False)
    assert "ledger is complete" in results[-1].text

    plan_tools, transcode_tools = ({*endpoint.requests[i].tools} - {"DeferredToolPlaceholder"} for i in (0, -1))
    assert plan_tools == {"Read", "Grep", "Glob"}
    assert transcode_tools - plan_tools == {"Edit", "Write", "mcp__host__ledger_claim", "mcp__host__ledger_status"}
    assert read_tree(workspace.source) == before
    assert "planted-password" not in str(endpoint.requests)
    assert endpoint.requests[0].headers["x-api-key"] == TOKEN
    assert find_files_containing(workspace.root, TOKEN) == []

    status = workspace.pages("status")["/stepper"]
    count = len(endpoint.requests)
    assert (status["tokens"], status["dollars"]) == (1100 * count, pytest.approx(0.002 * count))
    workspace.pages(*MIGRATE)
    assert len(endpoint.requests) == count


def test_a_kill_resumes_a_budget_pauses_and_a_lost_session_is_rebuilt(workspace, endpoint, model):
    configure_models(workspace.home, endpoint, ["plan", "transcode"], limits={"unit": {"tokens": 1100 * 6}})
    suppressed = model.create_edit_steps(2, "// @ts-ignore\n")
    model.set_steps(
        "The plan: use 2.", suppressed[0], model.kill_worker, *suppressed, model.create_claim_step(), "Done."
    )
    paused = workspace.pages(*MIGRATE, code=1)["/stepper"]
    assert paused["status"] == "blocked"
    assert "limits.unit.tokens" in paused["findings"][0]["message"]
    assert "interrupted" in model.get_prompts("transcode")[-1][-1]
    assert len(endpoint.requests) == 7

    configure_models(workspace.home, endpoint, ["plan", "transcode"])
    shutil.rmtree(model.session.with_name("home"))
    model.set_steps(*model.create_edit_steps(2), "Done.")
    assert workspace.pages("resume", "--yes")["/stepper"]["status"] == "verified"
    [rebuilt] = model.get_prompts("transcode")[-1]
    for part in ("The plan: use 2.", f"M {OUTPUT}", "ledger is complete", "suppression-added"):
        assert part in rebuilt


def test_repairs_that_do_not_help_move_once_to_the_stronger_model_and_end_in_a_ticket(workspace, endpoint, model):
    configure_models(workspace.home, endpoint)
    model.set_steps(*model.create_edit_steps(1), model.create_claim_step(), "Done.", "I see no fault.", "Nor do I.")
    assert workspace.pages(*MIGRATE, code=1)["/stepper"]["status"] == "failed"
    assert [request.model for request in endpoint.requests] == ["transcode"] * 5 + ["strong"]
    assert len(model.get_prompts("strong")[0]) == 3
    [ticket] = workspace.home.glob("tickets/app/page-not-verified-*.md")
    assert "Count: 2" in ticket.read_text() and "also after repairs" in ticket.read_text()
    assert not (workspace.target / OUTPUT).exists() or "const step" not in (workspace.target / OUTPUT).read_text()
