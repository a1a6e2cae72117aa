"""The conversation API of `v2r chat`, `v2r mcp` and the workbench. Its methods block; call them from a thread."""

import secrets
import threading
import time
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

import anyio
from pydantic import BaseModel

from flow_core import DamagedFile, Flow, RunLocked, Waiting
from knowledge import KnowledgeError
from model_router import BudgetExceeded, ConfigurationError, ModelError
from v2r.agent.commands import is_command, run_command
from v2r.agent.events import Event, Question
from v2r.agent.exploration.record import Exploration, load_explorations
from v2r.agent.exploration.state import IncompleteExplorationError
from v2r.agent.jobs import start_job
from v2r.agent.loop import NoAnswerError
from v2r.agent.session import Session, SessionStore, Settings, State
from v2r.agent.turn import Listener, Turn
from v2r.config.home import Home
from v2r.config.models import get_models_path
from v2r.core.errors import UserError
from v2r.core.validation import suggest_match
from v2r.service.error_mapping import as_user_error, convert_errors
from v2r.workflow.store.records import Stopped

MAX_MESSAGE_LENGTH = 200_000
_CANCEL_POLL_SECONDS = 0.1


class SessionBusyError(UserError):
    """Another turn holds the session's lock."""


class Outcome(BaseModel):
    session: str
    state: State
    text: str
    """The text of the turn's `answer` and `output` events."""
    error: str = ""
    question: Question | None = None


@dataclass(frozen=True)
class ConversationService:
    home: Home

    @property
    def directory(self) -> Path:
        return self.home.root / "conversations"

    @convert_errors()
    def create_session(
        self, project: str | None = None, workspace: Path | None = None, settings: Settings | None = None
    ) -> Session:
        """Create a session for either the saved `project` or the directory `workspace`."""
        if (project is None) == (workspace is None):
            raise UserError("Exactly one of project and workspace is required.")
        if workspace is not None and not workspace.is_dir():
            raise UserError(f"The workspace {workspace} is not a directory.", "Check the path.")
        session = Session(
            id=f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}",
            project=project,
            workspace=workspace and workspace.resolve(),
            settings=settings or Settings(),
        )
        store = SessionStore(self.directory / session.id)
        store.path.mkdir(mode=0o700, parents=True)
        store.save_session(session)
        return session

    def list_sessions(self) -> list[Session]:
        """List sessions, last updated first. Damaged ones are skipped; `get_session` reports them."""
        sessions = []
        for path in self.directory.glob("*/session.json"):
            with suppress(DamagedFile):
                sessions.append(SessionStore(path.parent).load_session())
        return sorted(sessions, key=lambda session: -session.updated)

    @convert_errors()
    def get_session(self, session_id: str) -> Session:
        return self._open_store(session_id).load_session()

    def read_events(self, session_id: str, offset: int = 0) -> Iterator[tuple[int, Event]]:
        """Yield the events from byte `offset`, each with the offset of the next."""
        return self._open_store(session_id).read_events(offset)

    @convert_errors()
    def list_explorations(self, session_id: str) -> list[Exploration]:
        return load_explorations(self._open_store(session_id).path)

    def cancel_turn(self, session_id: str) -> None:
        """Request cancellation, from any thread or process. `/resume` continues after the last finished node."""
        self._open_store(session_id).cancel_file.touch()

    def send_message(
        self, session_id: str, text: str, listener: Listener | None = None, by_user: bool = True
    ) -> Outcome:
        return self.start_turn(session_id, text, listener, by_user).result()

    @convert_errors()
    def start_turn(
        self, session_id: str, text: str, listener: Listener | None = None, by_user: bool = True
    ) -> Future[Outcome]:
        """Run `text` in a daemon thread, which does not delay exit. Raise `SessionBusyError` if a turn is running."""
        if not 0 < len(text.strip()) <= MAX_MESSAGE_LENGTH:
            raise UserError(
                f"A message must have from 1 to {MAX_MESSAGE_LENGTH:,} characters, got {len(text.strip()):,}.",
                "Put long text in a file.",
            )
        store = self._open_store(session_id)
        with ExitStack() as stack:
            try:
                flow = stack.enter_context(store.run.open())
            except RunLocked as error:
                raise SessionBusyError(
                    f"The session {session_id} is running a turn.", "Wait for it to end, or cancel it."
                ) from error
            store.cancel_file.unlink(missing_ok=True)
            turn = Turn(self.home, store, store.load_session(), by_user, [listener] if listener else [])
            store.save_session(turn.session)
            lock = stack.pop_all()
        outcome: Future[Outcome] = Future()
        outcome.set_running_or_notify_cancel()

        def run_in_thread() -> None:
            try:
                with lock:
                    result = _run_turn(turn, flow, text.strip().encode(errors="replace").decode())
                turn.emit_event("end", result.state)
                outcome.set_result(result)
            except BaseException as error:
                with suppress(OSError):  # Readers of the event stream wait for an `end` event.
                    turn.emit_event("error", f"The turn failed: {as_user_error(error) or repr(error)}")
                    turn.emit_event("end", "interrupted")
                outcome.set_exception(as_user_error(error) or error)

        threading.Thread(target=run_in_thread, name=f"conversation {session_id}", daemon=True).start()
        return outcome

    def _open_store(self, session_id: str) -> SessionStore:
        if Path(session_id).name != session_id or not (self.directory / session_id / "session.json").is_file():
            session_ids = [path.parent.name for path in self.directory.glob("*/session.json")]
            raise UserError(
                f"There is no session {session_id}.", suggest_match(session_id, session_ids) or "See: v2r chat --list"
            )
        return SessionStore(self.directory / session_id)


def _run_turn(turn: Turn, flow: Flow, text: str) -> Outcome:
    session, outputs = turn.session, []
    turn.listeners.append(lambda event: outputs.append(event.text) if event.kind in ("answer", "output") else None)
    error = anyio.run(_run_until_cancelled, turn, flow, text)
    session.state = "waiting" if session.question else "interrupted" if session.unfinished else "idle"
    turn.store.save_session(session)
    if error:
        turn.emit_event("error", error)
    return Outcome(
        session=session.id, state=session.state, text="\n\n".join(outputs), error=error, question=session.question
    )


async def _run_until_cancelled(turn: Turn, flow: Flow, text: str) -> str:
    async def watch_cancel_file() -> None:
        while not turn.store.cancel_file.exists():
            await anyio.sleep(_CANCEL_POLL_SECONDS)
        turn.stop.set()
        group.cancel_scope.cancel()

    error = "Cancelled. /resume continues from the last finished step."
    async with anyio.create_task_group() as group:
        group.start_soon(watch_cancel_file)
        with suppress(Stopped):
            error = await _handle_message(turn, flow, text)
        group.cancel_scope.cancel()
    return error


async def _handle_message(turn: Turn, flow: Flow, text: str) -> str:
    """Return the error message for the user, or an empty string on success."""
    session = turn.session
    try:
        with convert_errors():
            text = turn.mask_secrets(text)
            turn.emit_event("user", text)
            if is_command(text):
                await run_command(turn, flow, text)
            else:
                await start_job(turn, flow, text, "if-fitting" if session.settings.explore else "no")
    except (NoAnswerError, IncompleteExplorationError) as error:
        session.unfinished = False
        return str(error)
    except Waiting as waiting:
        session.question_node, question = next(iter(waiting.questions.items()))
        session.question = Question.model_validate(question)
        turn.emit_event("question", session.question.text, about=session.question.kind, detail=session.question.detail)
    except BudgetExceeded as error:
        return f"Paused: {error}. Raise it in {get_models_path(turn.home)}, then /resume."
    except (ModelError, ConfigurationError) as error:
        return f"{error}\n/resume tries again from the last finished step."
    except (UserError, KnowledgeError) as error:
        return str(error)
    return ""
