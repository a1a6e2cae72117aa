"""Configures conversations against a scripted endpoint. Each role's model is named after the role."""

import json
import re
from collections import Counter

import yaml

from model_router.testing import Answer, Call
from v2r.config.models import CONVERSATION_KINDS


def configure_chat(home, endpoint, api="anthropic", token_env=None, **fields):
    profile = {"api": api, "endpoint": f"{endpoint.url}/v1", "token_env": token_env}
    roles = [*CONVERSATION_KINDS]
    settings = {
        "profiles": {role: {"model": role, **profile} for role in roles},
        "kinds": {role: role for role in roles},
        "retry": {"first_delay": 0.01},
    }
    home.mkdir(parents=True, exist_ok=True)
    (home / "models.yaml").write_text(yaml.safe_dump(settings | fields))


def script_call(name, **arguments):
    return Answer(calls=[Call(name, arguments)])


def get_tool_results(request):
    return [message.text for message in request.messages if message.role == "tool"]


def assert_paired(request):
    call_ids = [call.id for message in request.messages for call in message.calls]
    assert call_ids == [message.call_id for message in request.messages if message.role == "tool"]
    assert len(set(call_ids)) == len(call_ids)


def identify_task(request):
    """Return the exploration task that sent `request`."""
    marks = {"baseline": '"frame"', "decompose": '"questions"', "answer": "one sub-question", "diverge": '"token"'}
    return next((task for task, mark in marks.items() if mark in request.system), request.model)


def count_tasks(endpoint):
    return Counter(map(identify_task, endpoint.requests))


class ExplorationScript:
    """Answers every exploration task, based on the request alone. A keyword argument overrides one task's reply."""

    def __init__(self, **replacements):
        self.replacements = replacements

    def __call__(self, request):
        task = identify_task(request)
        reply = self.replacements.get(task) or getattr(self, task.replace("-", "_"))
        return reply(request) if callable(reply) else reply

    chat = "Use a flat table."
    decide = decide_fallback = '{"start": 0.9, "ask": 0.1}'
    baseline = json.dumps(
        {
            "frame": "Pick a table.",
            "constraints": ["Keep the URLs."],
            "assumptions": ["Rows are few."],
            "ideas": ["Flat."],
        }
    )
    decompose = 'Here: ```json\n{"questions": ["How deep is the tree?", "how deep is the TREE"]}\n```'
    answer = "Probably two levels."
    final = "Take the tree."

    def diverge(self, request):
        text = request.messages[0].text
        number, cards = re.search(r"round (\d)\n", text)[1], re.findall(r"^## (\S+)", text, re.MULTILINE)
        ideas = [{"card": card, "text": f"{card} {number}"} for card in cards]
        return json.dumps({"token": re.search(r"Packet token: (\w+)", text)[1], "ideas": ideas})

    def explore(self, request):
        done = sum(text.startswith("Round ") for text in get_tool_results(request))
        round_count = int(re.search(r"exactly (\d)", request.system)[1])
        return script_call("Diverge") if done < round_count else script_call("Finish", open_questions=["Who sorts it?"])


def script_steps(*steps):
    """Script the exploration loop's replies in order. A callable step receives the request."""

    def get_reply(request):
        step = steps[min(sum(message.role == "assistant" for message in request.messages), len(steps) - 1)]
        return step(request) if callable(step) else step

    return get_reply
