"""Round 0 of the board: items extracted from the baseline answer, and sub-questions with their answers."""

from pydantic import BaseModel

from flow_core import Flow
from v2r.agent.exploration.board import Item, ItemKind, describe_items
from v2r.agent.exploration.state import SEAT_COUNT, ExplorationState
from v2r.agent.prompt_loader import render_prompt
from v2r.agent.replies import parse_reply, request_text

MAX_ROUNDS = 3
MAX_QUESTIONS = 20
ANSWERS_PER_QUESTION = 2
MAX_CONCURRENCY = 10


class Baseline(BaseModel):
    frame: str
    constraints: list[str] = []
    assumptions: list[str] = []
    ideas: list[str] = []


class SubQuestions(BaseModel):
    questions: list[str]


async def add_baseline(state: ExplorationState, flow: Flow) -> None:
    record = state.record
    text = render_prompt("explore/exchange", question=record.question, answer=record.baseline)
    parsed = parse_reply(Baseline, await request_text(state.turn, flow, "explore", "explore/baseline", text))
    if parsed is None:
        await state.turn.emit_once(flow, "The model could not take the answer apart, so it stands as one idea.")
        parsed = Baseline(frame=record.question, ideas=[record.baseline])
    parts: dict[ItemKind, list[str]] = {
        "frame": [parsed.frame],
        "constraint": parsed.constraints,
        "assumption": parsed.assumptions,
        "idea": parsed.ideas,
    }
    board = state.board
    for kind, texts in parts.items():
        for item_text in texts:
            board = board.add_item(kind, item_text, 0, "baseline")
    state.commit_board(board)


async def decompose_question(state: ExplorationState, flow: Flow) -> None:
    for number in range(1, MAX_ROUNDS + 1):
        question_count = len(state.board.get_items("question"))
        await _generate_questions(state, flow.at(f"questions-{number}"))
        if len(state.board.get_items("question")) in (question_count, MAX_QUESTIONS):
            break
    await _answer_questions(state, flow.at("answers"))


async def _generate_questions(state: ExplorationState, flow: Flow) -> None:
    situation, angles = state.render_context(), render_prompt("explore/angles").splitlines()
    questions_by_seat: dict[int, list[str]] = {}

    async def query_seat(task_flow: Flow, number: int) -> None:
        text = f"{situation}\n\n{angles[number]}"
        parsed = parse_reply(SubQuestions, await request_text(state.turn, task_flow, "seat", "explore/decompose", text))
        questions_by_seat[number] = parsed.questions if parsed else []

    try:
        await flow.map(query_seat, {f"seat-{number + 1}": number for number in range(SEAT_COUNT)}, limit=SEAT_COUNT)
    finally:
        board = state.board
        # Interleave the seats' questions, so that MAX_QUESTIONS truncates all seats equally.
        for _, number, question in sorted(
            (rank, n, q) for n, questions in questions_by_seat.items() for rank, q in enumerate(questions)
        ):
            if len(board.get_items("question")) < MAX_QUESTIONS:
                board = board.add_item("question", question, 0, f"seat {number + 1}")
        state.commit_board(board)


async def _answer_questions(state: ExplorationState, flow: Flow) -> None:
    situation = state.render_context()
    tasks = {
        f"{item.id}-{n}": (item, n) for item in state.board.get_items("question") for n in range(ANSWERS_PER_QUESTION)
    }
    stances = render_prompt("explore/stances").splitlines()
    answers: dict[tuple[str, int], str] = {}

    async def answer_question(task_flow: Flow, task: tuple[Item, int]) -> None:
        item, number = task
        text = f"{situation}\n\n{stances[number]}\n{describe_items([item])}"
        answers[item.id, number] = await request_text(state.turn, task_flow, "seat", "explore/answer", text)

    try:
        await flow.map(answer_question, tasks, limit=MAX_CONCURRENCY)
    finally:
        board = state.board
        for item, number in tasks.values():
            board = board.add_item("answer", answers.get((item.id, number), ""), 0, f"answer {number + 1}", item.id)
        state.commit_board(board)
