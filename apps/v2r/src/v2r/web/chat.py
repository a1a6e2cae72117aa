"""The workbench's chat view and its actions."""

from collections.abc import Iterable

from starlette.responses import Response

from v2r.agent.conversations import ConversationService
from v2r.agent.events import Event
from v2r.core.errors import UserError
from v2r.web.actions import ActionResult
from v2r.web.context import RequestContext

_MAX_ENTRIES = 400


def show_chat(context: RequestContext) -> Response:
    """Render the session in the query. Without one, the first message creates it."""
    conversations = ConversationService(context.workbench.home)
    sessions = [session for session in conversations.list_sessions() if session.project == context.project.name]
    session = conversations.get_session(session_id) if (session_id := context.query.get("session")) else None
    return context.render_page(
        "chat.html",
        sessions=sessions,
        session=session,
        entries=build_transcript(event for _, event in conversations.read_events(session.id)) if session else [],
        explorations=conversations.list_explorations(session.id)[::-1] if session else [],
    )


def send_message(context: RequestContext) -> ActionResult:
    conversations, text = ConversationService(context.workbench.home), context.get_field("text")
    if not text:
        raise UserError("The message is empty.")
    if session := context.query.get("session"):
        conversations.start_turn(session, text)
        return ActionResult()
    session = conversations.create_session(project=context.project.name).id
    conversations.start_turn(session, text)
    return ActionResult(location=context.build_url("/chat", session=session))


def cancel_turn(context: RequestContext) -> ActionResult:
    ConversationService(context.workbench.home).cancel_turn(context.query.get("session", ""))
    return ActionResult("Cancelling.")


def build_transcript(events: Iterable[Event]) -> list[Event]:
    """Merge `text` chunks until an `answer` replaces them. A `progress` event is kept only if it is the last."""
    entries: list[Event] = []
    draft: Event | None = None
    for event in events:
        if entries and entries[-1].kind == "progress":
            entries.pop()
        if event.kind == "text" and draft:
            draft.text += event.text
            continue
        if draft and event.kind in ("answer", "restart"):
            entries = [entry for entry in entries if entry is not draft]
        if event.kind in ("text", "answer", "restart", "end"):
            draft = event if event.kind == "text" else None
        if event.kind not in ("restart", "board", "end") and event.text:
            entries.append(event)
    return entries[-_MAX_ENTRIES:]
