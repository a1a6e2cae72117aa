import os
import pty
import select
import threading
from contextlib import contextmanager

from tests.support.scripted_chat import configure_chat, get_tool_results, script_call
from tests.support.workspace import Workspace

from model_router.testing import ScriptedEndpoint


class Screen:
    def __init__(self, descriptor):
        self.descriptor, self.unread = descriptor, b""

    def expect_text(self, text):
        while text.encode() not in self.unread:
            assert select.select([self.descriptor], [], [], 600)[0], self.unread
            self.unread += os.read(self.descriptor, 4096)
        before, _, self.unread = self.unread.partition(text.encode())
        return before.decode(errors="replace")

    def type_keys(self, keys):
        self.expect_text("\x1b[?2004h")  # The prompt switches bracketed paste on when it is ready.
        self.press_keys(keys)

    def press_keys(self, keys):
        os.write(self.descriptor, keys.encode())


@contextmanager
def open_terminal(workspace, script):
    controller, device = pty.openpty()
    with ScriptedEndpoint(script) as endpoint:
        configure_chat(workspace.home, endpoint)
        with workspace.start("chat", stdin=device, stdout=device, stderr=device) as process:
            os.close(device)
            try:
                yield (screen := Screen(controller))
                screen.type_keys("\x04")
                screen.expect_text("To go on later")
                assert process.wait(60) == 0
            finally:
                process.kill()
                os.close(controller)


def test_a_chat_takes_a_blocked_page_through_its_ticket_to_delivery(tmp_path, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    workspace, thinking, released = Workspace.from_case(tmp_path), threading.Event(), threading.Event()
    page = workspace.source / "src/pages/About.vue"
    page.write_text(page.read_text() + "\n<analytics>about</analytics>\n")
    drop = script_call("ProposeAnswer", ticket="analytics", answer={"decision": "drop", "reason": "Nobody reads it."})
    migrate = [script_call("Migrate", pages=["/about"]) for _ in range(2)]
    steps = [migrate[0], drop, migrate[1], script_call("RequestApproval")]

    def script(request):
        if request.messages[-1].text == "Think.":
            thinking.set()
            released.wait(600)
        done = get_tool_results(request)
        return steps[len(done)] if len(done) < len(steps) else f"\x1b[2J{done[0]} Then: {done[-1]}"

    with open_terminal(workspace, script) as screen:
        screen.type_keys("Migrate the about page.\r")
        for question in ["Nobody reads it.", "its plan waits for approval"]:
            screen.expect_text(question)
            screen.type_keys("y\r")
        assert "\x1b[2J" not in screen.expect_text("/about: blocked")
        screen.expect_text("waits to be accepted")
        screen.type_keys("/approve\r")
        screen.expect_text("/about: verified, delivered")
        screen.type_keys("/co\t")
        screen.expect_text("confirm")
        screen.press_keys("\x03")
        screen.type_keys("/cost\r")
        screen.expect_text("The whole project")
        screen.type_keys("\x1b[A\r")
        screen.expect_text("The whole project")
        screen.type_keys("Think.\r")
        assert thinking.wait(600)
        screen.press_keys("\x03")
        screen.expect_text("Cancelled")
        released.set()
    assert "关于我们" in (workspace.target / "src/pages/About.tsx").read_text()
