"""One divergence round: concurrent model calls (seats) with a shared prompt prefix and different cards."""

from pydantic import BaseModel

from flow_core import Flow
from knowledge import content_hash
from v2r.agent.exploration.board import describe_items
from v2r.agent.exploration.cards import select_cards
from v2r.agent.exploration.state import SEAT_COUNT, ExplorationState, IncompleteExplorationError
from v2r.agent.prompt_loader import render_prompt
from v2r.agent.replies import parse_reply, request_text

MAX_IDEAS_PER_SEAT = 3


class Idea(BaseModel):
    text: str
    card: str = ""


class SeatReply(BaseModel):
    token: str
    ideas: list[Idea | str]


async def run_divergence_round(state: ExplorationState, flow: Flow, focus: str, seat_count: int = SEAT_COUNT) -> str:
    """Return the result text of `Diverge`. The shared prefix comes first so that the endpoint can cache it."""
    round_number = state.record.rounds + 1
    await state.turn.emit_once(flow, f"Diverging: round {round_number} of {state.settings.explore_rounds}.")
    shared = f"{state.render_context()}\n\n{render_prompt('explore/focus', round=round_number, focus=focus or 'None.')}"
    token = content_hash(shared.encode())
    replies: dict[int, SeatReply | None] = {}

    async def query_seat(seat_flow: Flow, index: int) -> None:
        cards = "\n\n".join(
            render_prompt("explore/card", **card.model_dump()) for card in select_cards(round_number, index)
        )
        text = render_prompt("explore/packet", shared=shared, token=token, cards=cards)
        replies[index] = parse_reply(SeatReply, await request_text(state.turn, seat_flow, "seat", "explore/seat", text))

    item_count = len(state.board.items)
    try:
        await flow.map(query_seat, {f"seat-{index + 1}": index for index in range(seat_count)}, limit=seat_count)
    finally:
        usable = {index: reply for index, reply in sorted(replies.items()) if reply and reply.token == token}
        duplicates = _add_ideas(state, round_number, usable)
    if not usable:
        raise IncompleteExplorationError(
            "No seat gave a usable reply. Give the kind `seat` a stronger model, or more output tokens."
        )
    state.record.rounds = round_number
    if len(usable) < seat_count:
        await state.turn.emit_once(flow, f"{seat_count - len(usable)} of {seat_count} seats gave no usable reply.")
    return render_prompt(
        "explore/diverged",
        round=round_number,
        rounds=state.settings.explore_rounds,
        revision=state.board.revision,
        ideas=describe_items(state.board.items[item_count:]),
        duplicates=duplicates,
        unusable=seat_count - len(usable),
    )


def _add_ideas(state: ExplorationState, round_number: int, replies: dict[int, SeatReply]) -> int:
    board, idea_count = state.board, 0
    for index, reply in replies.items():
        card_names = {card.name for card in select_cards(round_number, index)}
        for raw_idea in reply.ideas[:MAX_IDEAS_PER_SEAT]:
            idea = Idea(text=raw_idea) if isinstance(raw_idea, str) else raw_idea
            origin = f"seat {index + 1}" + (f", {idea.card}" if idea.card in card_names else "")
            board, idea_count = board.add_item("idea", idea.text, round_number, origin), idea_count + 1
    added = len(board.items) - len(state.board.items)
    state.commit_board(board)
    return idea_count - added
