"""The state that the steps of one turn share: session, file access, models and budget."""

import os
import re
import threading
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial

from pydantic import JsonValue

from flow_core import Flow
from model_router import Budget, Gateway, Message, Meter, Reply, Tool
from v2r.agent.events import Event, EventKind, Question
from v2r.agent.files.access import FileAccess
from v2r.agent.files.path_policy import build_path_policy
from v2r.agent.session import Session, SessionStore
from v2r.config.home import Home
from v2r.config.models import Models, load_models
from v2r.core.errors import UserError
from v2r.service.projects import list_projects, open_project
from v2r.workflow.store.project import Project

Listener = Callable[[Event], object]
_FALLBACK_ROLES = {"decide-fallback": "explore", "seat": "explore", "final": "explore"}
_MIN_TOKEN_LENGTH = 8


@dataclass
class Turn:
    home: Home
    store: SessionStore
    session: Session
    by_user: bool
    """False for an MCP client, which can't approve or confirm."""
    listeners: list[Listener]
    stop: threading.Event = field(default_factory=threading.Event)

    def emit_event(self, kind: EventKind, text: str = "", **data: JsonValue) -> None:
        event = Event(time=time.time(), kind=kind, text=text, data=data)
        self.store.append_event(event)
        for listener in self.listeners:
            listener(event)

    def require_user(self, action: str, command: str) -> None:
        if not self.by_user:
            raise UserError(f"Only a person can {action}.", f"Ask them to run: {command}")

    def load_project(self) -> Project:
        """Load the project on each call, since the profile may be edited during the conversation."""
        if self.session.project is None:
            raise UserError("This conversation has no migration.", "Start one with: v2r chat SOURCE --to TARGET")
        return open_project(name=self.session.project, home=self.home.root)

    @property
    def files(self) -> FileAccess:
        """Not cached, because a migration in this turn may add ignored files to the target."""
        project = self.load_project() if self.session.project else None
        policy = build_path_policy(self.home, self.store.path, project, self.session.workspace)
        return FileAccess(policy, self.store.path / "backups")

    @cached_property
    def models(self) -> Models:
        return load_models(self.home)

    @cached_property
    def gateway(self) -> Gateway:
        return Gateway(self.models)

    @cached_property
    def budget(self) -> Budget:
        """The project's budget, shared with the workers, or the session's own for a workspace."""
        directory = self.home.get_project_directory(self.session.project) if self.session.project else self.store.path
        return Budget(self.models.limits, directory / "spend.jsonl")

    @property
    def unit(self) -> str:
        return f"conversation-{self.session.id}"

    @cached_property
    def meter(self) -> Meter:
        return self.budget.turn(self.unit)

    def mask_secrets(self, text: str) -> str:
        """Replace API tokens and the profiles' sign-in values in `text` with `***`."""
        for profile in self.models.profiles.values():
            token = os.environ.get(profile.token_env or "", "").strip()
            text = text.replace(token, "***") if len(token) >= _MIN_TOKEN_LENGTH else text
        for value in self._sign_in_values:
            # Only after a `value:` key, since a password such as `admin` also occurs in code.
            text = re.sub(rf"""(value["']?:\s*["']?){re.escape(value)}(?!\w)""", r"\1***", text)
        return text

    @cached_property
    def _sign_in_values(self) -> list[str]:
        steps = (step for project in list_projects(self.home) for step in project.profile.browser.sign_in.steps)
        return sorted((step.value for step in steps if step.value), key=len, reverse=True)

    async def call_model(
        self, role: str, system: str, messages: Sequence[Message], tools: Sequence[Tool] = (), visible: bool = False
    ) -> Reply:
        """Make one billed call. Call it inside a node, so that a replay does not repeat it."""
        kinds = (role, _FALLBACK_ROLES.get(role), "chat")
        kind = next((kind for kind in kinds if kind in self.models.kinds), role)
        on_text = partial(self.emit_event, "text") if visible else None
        on_restart = partial(self.emit_event, "restart") if visible else None
        reply = await self.gateway.ask(
            kind, messages, system=system, tools=tools, meter=self.meter, on_text=on_text, on_restart=on_restart
        )
        if visible and reply.message.text:
            self.emit_event("answer", reply.message.text, role=role)
        if visible and reply.truncated:
            self.emit_event("progress", f"The answer was cut at max_output_tokens of {reply.model}.")
        return reply

    async def checkpoint_reply(self, flow: Flow, name: str, call: Callable[[], Awaitable[Reply]]) -> Reply:
        return await flow.node(name, call, returns=Reply)

    async def ask_user(self, flow: Flow, question: Question) -> bool:
        """Raise `Waiting` until `question` has an answer. The turn is then replayed up to this call."""
        return await flow.ask("question", question.model_dump(), returns=bool)

    async def emit_once(self, flow: Flow, text: str, kind: EventKind = "progress", **data: JsonValue) -> None:
        """Emit an event in a node, so that a replay does not repeat it."""

        async def emit_text() -> str:
            self.emit_event(kind, text, **data)
            return text

        await flow.node(kind, emit_text, returns=str, inputs=text)
