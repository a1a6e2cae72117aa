"""Classifies whether a message should be explored. An uncertain result starts the exploration."""

from contextlib import suppress

from pydantic import BaseModel, Field

from flow_core import Flow
from model_router import ConfigurationError, ModelError
from v2r.agent.events import Question
from v2r.agent.prompt_loader import render_prompt
from v2r.agent.replies import parse_reply, request_text
from v2r.agent.turn import Turn

ASK_THRESHOLD = 0.8


class GateProbabilities(BaseModel):
    start: float = Field(ge=0, le=1)
    ask: float = Field(ge=0, le=1)


async def should_start(turn: Turn, flow: Flow, question: str, answer: str) -> bool:
    async def estimate_probabilities() -> GateProbabilities:
        text = render_prompt("explore/exchange", question=question, answer=answer)
        for role in ("decide", "decide-fallback"):
            with suppress(ModelError, ConfigurationError):
                if probabilities := parse_reply(
                    GateProbabilities, await request_text(turn, flow.at(role), role, "explore/gate", text)
                ):
                    return probabilities
        return GateProbabilities(start=1, ask=0)

    probabilities = await flow.node("odds", estimate_probabilities, returns=GateProbabilities)
    if probabilities.ask < ASK_THRESHOLD or probabilities.start >= 0.5:
        return True
    text = "This does not look like a design question. Explore it anyway? That takes up to about a hundred calls."
    return await turn.ask_user(flow, Question(kind="explore", text=text))
