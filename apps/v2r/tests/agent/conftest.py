from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import pytest
from tests.support.company import Company
from tests.support.scripted_chat import assert_paired, configure_chat

from model_router.testing import ScriptedEndpoint
from v2r.agent.conversations import ConversationService
from v2r.agent.session import Settings
from v2r.config.home import Home
from v2r.service.surveys import run_survey


@dataclass
class Chat:
    service: ConversationService
    id: str
    endpoint: ScriptedEndpoint

    @property
    def directory(self) -> Path:
        return self.service.directory / self.id

    @property
    def last_request(self):
        return self.endpoint.requests[-1]

    @property
    def exploration(self):
        return self.service.list_explorations(self.id)[-1]

    def send_message(self, text, **options):
        return self.service.send_message(self.id, text, **options)

    def get_events(self, *kinds):
        return [event for _, event in self.service.read_events(self.id) if event.kind in kinds]


@pytest.fixture(params=["anthropic", "openai"])
def api(request):
    return request.param


@pytest.fixture
def workspace(tmp_path):
    directory = tmp_path / "工作 space"
    directory.mkdir()
    (directory / "tree.js").write_text("// The tree\nconst depth = 7\n")
    return directory


@pytest.fixture
def company(tmp_path):
    company = Company.create_at(tmp_path / "home")
    run_survey(company.open_project())
    return company


@pytest.fixture
def chat(tmp_path, workspace):
    """Return a factory of conversations with a scripted model. Teardown checks that calls and results are paired."""
    home, chats = tmp_path / "home", []

    def open_chat(script, api="anthropic", project=None, directory=workspace, latency=0, models=None, **settings):
        endpoint = stack.enter_context(ScriptedEndpoint(script, latency))
        configure_chat(home, endpoint, api, **models or {})
        service = ConversationService(Home(home))
        session = service.create_session(project, None if project else directory, Settings(**settings))
        chats.append(Chat(service, session.id, endpoint))
        return chats[-1]

    with ExitStack() as stack:
        yield open_chat
    for request in (request for conversation in chats for request in conversation.endpoint.requests):
        assert_paired(request)
