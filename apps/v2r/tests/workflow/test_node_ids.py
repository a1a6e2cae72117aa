"""The node ids of approvals and paid turns. If one changes, stored homes ask again or pay again."""

from types import SimpleNamespace

import anyio
import pytest

from flow_core import Node, Run, Waiting, write_model
from v2r.workers.interface import Outcome, Usage
from v2r.workflow.stages.deliver import create_acceptance_question, hash_shell_files
from v2r.workflow.stages.plan import Plan, PlannedFile, create_plan_question
from v2r.workflow.store.drafts import Compilation
from v2r.workflow.units.index import Turn, Unit
from v2r.workflow.units.session import UnitSession

OUTPUTS = {"src/A.tsx": "4"}


def get_question_id(directory, gate, question):
    with Run(directory).open() as flow, pytest.raises(Waiting) as caught:
        anyio.run(lambda: flow.ask(gate, question, returns=bool))
    (node_id,) = caught.value.questions
    return node_id


def test_the_node_id_of_a_plan_approval(tmp_path):
    file = PlannedFile(source="src/A.vue", outputs=list(OUTPUTS), worker="claude-code", shared=False)
    question = create_plan_question("/a", Plan(files=[file], blocking=[], estimate=Usage(tokens=10, dollars=0.5)))
    assert get_question_id(tmp_path, "G0", question) == "G0.0.faea17677b548e2aeabd"


def test_the_node_id_of_an_acceptance(tmp_path):
    compilation = Compilation(drafts={}, scaffold={"package.json": "2"}, stand_ins={"src/A.tsx": "3"}, notes=[])
    question = create_acceptance_question("/a", True, OUTPUTS, hash_shell_files({"src/main.tsx": "1"}, compilation))
    assert get_question_id(tmp_path, "G4", question) == "G4.0.ea232da3f0ec85289fc2"


def test_the_node_ids_of_paid_turns(tmp_path):
    turn = Turn(outcome=Outcome(), edits={}, assertions=[], tampering=[])
    stored_outputs = {
        "units.a-521703.plan.0.abd7a5ee912631a2f424": Outcome(text="The plan."),
        "units.a-521703.transcode.0.0ef0272304040cd03fed": turn,
        "units.a-521703.repair.0.dd29f4cae55d06432464": turn,
    }
    run = Run(tmp_path).create()
    for node_id, output in stored_outputs.items():
        node = Node(id=node_id, place=(), name="", started=0, finished=0, output=output.model_dump())
        write_model(tmp_path / f"nodes/{node_id}.json", node)
    survey = SimpleNamespace(
        hashes=SimpleNamespace(hash_files=lambda sources: {"src/A.vue": "5"}),
        tickets=SimpleNamespace(list_answer_reasons=lambda gaps: ["A note."], find_blocking_findings=lambda *_: []),
        get_drafts=lambda sources: [SimpleNamespace(outputs=OUTPUTS)],
        get_draft_outputs=lambda sources: OUTPUTS,
        get_gaps=lambda sources: ["a gap"],
    )
    index = SimpleNamespace(
        files=SimpleNamespace(project=SimpleNamespace(state_directory=tmp_path)),
        is_private=lambda source: False,
        apply_edits=lambda edits: None,
    )
    worker = SimpleNamespace(
        can_handle=bool, **dict.fromkeys(["plan_unit", "transcode_unit", "repair_unit"], pytest.fail)
    )
    events = []
    with run.open([events.append]) as flow:
        session = UnitSession(worker, Unit("/a", ["src/A.vue"], survey, flow), index, ledger=None)
        anyio.run(session.run_initial_turns)
    assert [(event.kind, event.node) for event in events] == [("replayed", node_id) for node_id in stored_outputs]
