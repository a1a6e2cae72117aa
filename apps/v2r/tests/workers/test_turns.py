"""Single turns of the real Claude Code, with scripted answers."""

import json

import pytest
from tests.support.scripted_workers import TOKEN, TOKEN_VARIABLE, configure_models, find_files_containing
from tests.support.workspace import PROFILE, Workspace

from cc_driver.testing import Call, Failure, Reply
from v2r.config.models import load_models
from v2r.core.conversion import ConvertedFile
from v2r.core.gaps import create_gap
from v2r.tickets.store import TicketStore
from v2r.workers.claude.normalise import normalise_files
from v2r.workers.claude.survey import open_researcher
from v2r.workers.claude.turn_runner import TurnRunner, TurnScope
from v2r.workers.interface import WorkerFailed

pytestmark = pytest.mark.anyio
STACK = "vue2→react"
GAP = create_gap("unmapped-tag", "old-badge", "src/Page.vue", 2, "<template>\n<old-badge kind='new' />")
MAPPING = {"module": "@firm/design", "export": "Chip", "props": {"kind": {"to": "tone"}}}
OLD = {"source": "widgets", "path": "Badge.vue", "lines": "2", "excerpt": "name: 'old-badge'"}
NEW = {"source": "design", "path": "index.tsx", "lines": "1", "excerpt": "function Chip({ tone }"}
FILES = {
    "app/src/Page.vue": "<template>\n<old-badge kind='new' />\n</template>\n",
    "widgets/Badge.vue": "<script>\nexport default { name: 'old-badge', props: ['kind'] }\n</script>\n",
    "widgets/.env": "old-badge=planted\n",
    "design/package.json": '{"name": "@firm/design"}',
    "design/index.tsx": "export function Chip({ tone }) { return null }\n// The end.\n",
}


@pytest.fixture
def tickets(tmp_path, home):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    tickets = TicketStore(home.root, "app", STACK, [tmp_path / name for name in ("app", "widgets", "design")])
    tickets.sync_with_gaps([ConvertedFile(GAP.file, gaps=[GAP])], {"/": [GAP.file]})
    return tickets


@pytest.fixture
def research(tickets, home, endpoint):
    async def research(*script):
        configure_models(home.root, endpoint, ["survey", "normalise"])
        endpoint.set_script(script)
        async with open_researcher(home, "app", STACK, list(tickets.sources.values())) as researcher:
            return await researcher.research_gaps([GAP], home.artifacts / "ticket")

    return research


def format_research(*evidence, mapping=MAPPING):
    return f"I found it.\n```json\n{json.dumps({'mapping': mapping, 'evidence': evidence})}\n```\nAnything else?"


async def test_true_evidence_is_admitted_with_no_second_model(research, tickets, endpoint, tmp_path):
    write = Call("Write", file_path=tmp_path / "design/new.txt", content="x")
    outcome = await research(
        Reply(calls=[Call("Read", file_path=tmp_path / "design/index.tsx"), write]), format_research(OLD, NEW)
    )
    assert tickets.load_mappings().components["old-badge"].props["kind"].to == "tone"
    assert "function Chip" in str(endpoint.requests[1].results)
    assert not (tmp_path / "design/new.txt").exists()
    assert (outcome.usage.tokens, {request.model for request in endpoint.requests}) == (2200, {"survey"})


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (format_research(OLD, NEW | {"lines": "2"}), "does not hold the quoted text"),
        (format_research(OLD, NEW | {"path": "Chip.tsx"}), "does not exist"),
        (format_research(OLD, NEW, mapping=MAPPING | {"export": "Invented"}), "mentions Invented"),
        (format_research(OLD | {"path": ".env", "lines": "1", "excerpt": "old-badge"}, NEW), "not a readable file"),
        (format_research(OLD, NEW | {"source": "left-pad@1.3.0"}), "not a readable file"),
    ],
    ids=["lines", "file", "name", "secret", "npm"],
)
async def test_false_evidence_is_refused_and_the_reason_goes_back(research, tickets, endpoint, answer, reason):
    outcome = await research(answer, answer)
    assert "old-badge" not in tickets.load_mappings().components
    assert reason in endpoint.requests[1].prompts[-1] and reason in outcome.text


async def test_a_mapping_that_drops_something_waits_for_a_person(research, tickets):
    await research(format_research(OLD, NEW, mapping=MAPPING | {"props": {"kind": {"drop": "Who needs it?"}}}))
    assert "old-badge" not in tickets.load_mappings().components
    tickets.confirm_proposal("old-badge")
    assert tickets.load_mappings().components["old-badge"].props["kind"].drop


async def test_an_answer_that_code_cannot_read_goes_to_the_cheap_model(research, tickets, endpoint):
    await research("Use Chip; see line 1.", format_research(OLD, NEW))
    assert [request.model for request in endpoint.requests] == ["survey", "normalise"]
    assert "Use Chip; see line 1." in endpoint.requests[1].prompts[0]
    assert "old-badge" in tickets.load_mappings().components


def test_a_migration_researches_its_ticket_once_and_the_page_is_no_longer_blocked(tickets, endpoint, tmp_path):
    workspace = Workspace.from_case(tmp_path, "leftovers")
    (workspace.source / "src/pages/Stepper.vue").write_text(FILES["app/src/Page.vue"])
    workspace.profile.write_text(f"{PROFILE}fact_sources: [../../../widgets, ../../../design]\n")
    migrate = ("migrate", "--page", "/stepper")
    assert workspace.pages(*migrate, code=1)["/stepper"]["status"] == "blocked"
    configure_models(workspace.home, endpoint, ["survey"])
    endpoint.set_script([format_research(OLD, NEW | {"lines": "2"}), format_research(OLD, NEW)])
    for _ in range(2):
        assert workspace.pages(*migrate, code=1)["/stepper"]["status"] == "awaiting-approval"
    assert len(endpoint.requests) == 2


@pytest.fixture
def scope(tmp_path, home):
    (tmp_path / "tree").mkdir()
    return TurnScope("transcode", "unit", home.artifacts / "unit", tmp_path / "tree", [tmp_path / "app"])


async def test_files_are_tidied_by_code_and_only_a_broken_one_costs_a_turn(home, endpoint, scope):
    configure_models(home.root, endpoint, ["normalise"])
    fenced, broken = scope.cwd / "a.tsx", scope.cwd / "b.ts"
    fenced.write_bytes("\ufeff```tsx\r\nexport const a   = <b>中</b>;\r\n```\r\n".encode())
    broken.write_text("export const b = [1,\n")
    writes = [Call("Write", file_path=path, content="export const b = [1,]") for path in (fenced, broken)]
    endpoint.set_script(
        [Reply(calls=[Call("Read", file_path=path) for path in (fenced, broken)]), Reply(calls=writes), "Done."]
    )
    async with TurnRunner(home, "app", load_models(home)) as runner:
        assert (await normalise_files(runner, scope, [fenced])).tokens == 0
        assert (await normalise_files(runner, scope, [fenced, broken])).tokens == 3300
    assert (fenced.read_text("utf-8"), broken.read_text()) == ("export const a = <b>中</b>\n", "export const b = [1]\n")


async def test_an_outage_moves_to_the_fallback_and_a_bad_key_does_not(home, endpoint, scope):
    configure_models(home.root, endpoint)
    async with TurnRunner(home, "app", load_models(home)) as runner:
        endpoint.set_script([Failure(503), Failure(503), "From the spare.", Failure(401, f"wrong key {TOKEN}")])
        assert (await runner.run_turn(scope, "Work.")).text == "From the spare."
        with pytest.raises(WorkerFailed, match=f"Check the token in {TOKEN_VARIABLE}") as caught:
            await runner.run_turn(scope, "More work.")
    assert [request.model for request in endpoint.requests] == ["transcode", "transcode", "spare", "transcode"]
    assert (TOKEN in str(caught.value), find_files_containing(home.root, TOKEN)) == (False, [])


async def test_the_profiles_stored_sign_in_is_unreadable_whatever_its_name(home, endpoint, scope, tickets, tmp_path):
    configure_models(home.root, endpoint)
    state = tmp_path / "app" / "anna.json"
    state.write_text('{"cookies": "planted-cookie"}')
    home.get_project_directory("app").mkdir(parents=True, exist_ok=True)
    profile = {"source": {"repo": str(tmp_path / "app")}, "browser": {"sign_in": {"storage_state": str(state)}}}
    home.get_profile_path("app").write_text(json.dumps(profile))
    search = Call("Grep", pattern="cookie|badge", path=tmp_path / "app", output_mode="content")
    endpoint.set_script([Reply(calls=[Call("Read", file_path=state), search]), "Done."])
    async with TurnRunner(home, "app", load_models(home)) as runner:
        await runner.run_turn(scope, "Look around.")
    tool_output = str(endpoint.requests[1].results)
    assert ("old-badge" in tool_output, "planted-cookie" in tool_output) == (True, False)
