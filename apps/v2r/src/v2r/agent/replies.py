"""Model calls whose reply is parsed, not shown to the user."""

import json
import re
from contextlib import suppress
from functools import partial

from pydantic import BaseModel

from flow_core import Flow
from model_router import Message
from v2r.agent.prompt_loader import render_prompt
from v2r.agent.turn import Turn


async def request_text(turn: Turn, flow: Flow, role: str, task: str, text: str) -> str:
    """Send `text` with the system prompt named `task`, as one checkpointed call."""
    call = partial(turn.call_model, role, render_prompt(task), [Message(role="user", text=text)])
    return (await turn.checkpoint_reply(flow, task.rpartition("/")[2], call)).message.text


def parse_reply[Shape: BaseModel](schema: type[Shape], text: str) -> Shape | None:
    """Parse the first JSON object in `text` that matches `schema`, ignoring prose and code fences around it."""
    for match in re.finditer(r"\{\s*\"", text):
        with suppress(ValueError, RecursionError):
            return schema.model_validate(json.JSONDecoder().raw_decode(text, match.start())[0])
    return None
