"""A unit's conversation and its current process."""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path
from uuid import uuid4

import orjson
from anyio.abc import TaskGroup

from cc_driver import command
from cc_driver.errors import ProcessLost, ResumeRefused, StartupError
from cc_driver.failures import ErrorClassifier, create_startup_error, is_resume_refusal
from cc_driver.frames import ApiRetry, ControlRequest, ControlResponse, Frame, Init, Json, Result
from cc_driver.identity import ProcessId
from cc_driver.metering import UsageMeter
from cc_driver.options import Options
from cc_driver.process import Process
from cc_driver.state import SessionState
from cc_driver.tools import handle_mcp_message
from cc_driver.trail import Trail

HANDSHAKE_TIMEOUT_SECONDS = 60
KILLED_BY_SIGNAL = 128


class Session:
    def __init__(self, program: Path, directory: Path, tasks: TaskGroup) -> None:
        self._program = program
        self._directory = directory
        self._tasks = tasks
        self._process: Process | None = None
        self._options: Options | None = None
        self._mcp_file: Path | None = None
        self._resumed: str | None = None
        self.state = SessionState.from_file(directory / "session.json")

    @property
    def pid(self) -> int | None:
        return self._process.ids[-1].pid if self._process else None

    def is_running_with(self, options: Options) -> bool:
        return self._process is not None and self._process.exit_code is None and self._options == options

    async def start_process(self, options: Options) -> None:
        """Fork the stored session, if any, under a new id, because two processes must never write to one session."""
        await self.stop_process()
        self._acquire_state()
        self._options, self._resumed = options, self.state.session_id
        home = self._directory / "home"
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        if servers := command.build_mcp_servers(options):
            descriptor, name = tempfile.mkstemp(prefix="cc-driver-", suffix=".json")
            self._mcp_file = Path(name)
            with os.fdopen(descriptor, "wb") as file:
                file.write(orjson.dumps({"mcpServers": servers}))
        command_line = [str(self._program), *command.build_arguments(options, self.state.session_id, self._mcp_file)]
        trail = Trail(self._directory / "trail.jsonl", options.token)
        process = await Process.spawn_supervised(
            command_line, options.cwd, command.build_environment(options, home), trail, self._tasks
        )
        self._process = process
        self._record_processes(process.ids)
        if pid := (await self._perform_handshake(process)).get("pid"):
            process.ids.append(ProcessId.from_pid(pid))
            self._record_processes(process.ids)

    def _acquire_state(self) -> None:
        self.state = SessionState.from_file(self._directory / "session.json")
        driver = self.state.driver
        if driver and driver.pid != os.getpid() and driver.find_process():
            raise StartupError(f"{self._directory} is in use by process {driver.pid}.")
        for orphan in self.state.processes:
            orphan.kill_tree()

    async def _perform_handshake(self, process: Process) -> Json:
        process.send_request("initialize")
        try:
            while True:
                frame = await process.receive_frame(HANDSHAKE_TIMEOUT_SECONDS)
                if isinstance(frame, Result) and frame.is_error:
                    raise create_startup_error(frame)
                if isinstance(frame, ControlRequest):
                    await self._answer_control_request(process, frame)
                elif isinstance(frame, ControlResponse) and frame.id == "initialize":
                    if frame.error:
                        raise StartupError(f"The handshake failed: {frame.error}")
                    return frame.response
        except ProcessLost as error:
            if is_resume_refusal(str(error)):
                raise ResumeRefused(str(error)) from None
            if process.exit_code in range(KILLED_BY_SIGNAL):
                raise StartupError(str(error)) from None
            raise

    async def send_prompt(
        self,
        prompt: str,
        options: Options,
        meter: UsageMeter,
        stall_seconds: float,
        on_frame: Callable[[Frame], object] | None,
    ) -> Result:
        """Send `prompt` to the running process. If the turn ends without a result, the process is stopped."""
        process, self._options = self._process, options
        assert process
        # A reused id gets no answer. Without client_composed, "/cost" would run and "@path" would inline any file.
        prompt_id = str(uuid4())
        message = {"role": "user", "content": prompt}
        process.send_frame({"type": "user", "uuid": prompt_id, "client_composed": True, "message": message})
        classifier, timeout_seconds = ErrorClassifier(), stall_seconds
        try:
            while True:
                frame = await process.receive_frame(timeout_seconds)
                timeout_seconds = stall_seconds + frame.seconds if type(frame) is ApiRetry else stall_seconds
                if type(frame) is Init:
                    self._handle_init(frame)
                has_next_request = meter.observe_frame(frame)
                classifier.observe_frame(frame)
                if on_frame:
                    on_frame(frame)
                if has_next_request:
                    meter.check_limit()
                elif type(frame) is ControlRequest:
                    await self._answer_control_request(process, frame)
                elif type(frame) is Result and (frame.prompt_id == prompt_id or _is_fatal(frame)):
                    break
        except BaseException:
            await self.stop_process(meter.observe_frame)
            meter.finish_attempt()
            raise
        if frame.is_error:
            raise classifier.create_error(frame)
        if self.state.settled_id != self.state.session_id:
            self.state.settled_id = self.state.session_id
            self._save_state()
        return frame

    def _handle_init(self, init: Init) -> None:
        if init.session_id != self.state.session_id:
            self.state.session_id = init.session_id
            self._save_state()
        self._remove_mcp_file()
        if init.failed_servers:
            raise StartupError(f"These MCP servers did not start: {', '.join(init.failed_servers)}.")

    async def _answer_control_request(self, process: Process, frame: ControlRequest) -> None:
        assert self._options
        body: Json = {"subtype": "error", "error": "not supported"}
        if frame.request.get("subtype") == "mcp_message":
            reply = await handle_mcp_message(frame.request["message"], self._options.host_tools)
            body = {"subtype": "success", "response": {"mcp_response": reply}}
        process.send_frame({"type": "control_response", "response": {"request_id": frame.id, **body}})

    def revert_session(self) -> bool:
        """After a refused resume, fall back to `settled_id`, then to no session. Return False if none was resumed."""
        if self._resumed is None:
            return False
        earlier = self.state.settled_id if self.state.settled_id != self._resumed else None
        self.state.session_id = self.state.settled_id = earlier
        self._save_state()
        return True

    async def stop_process(self, on_frame: Callable[[Frame], object] | None = None) -> None:
        process, self._process = self._process, None
        try:
            if process:
                await process.stop(on_frame)
                self._record_processes([])
                if process.trail.saw_token:
                    # An endpoint may quote the token in an error, which the program then keeps in its transcript.
                    for transcript in self._directory.glob("home/projects/**/*.jsonl"):
                        transcript.write_bytes(process.trail.mask_token(transcript.read_bytes()))
        finally:
            self._remove_mcp_file()

    def _remove_mcp_file(self) -> None:
        if self._mcp_file:
            self._mcp_file.unlink(missing_ok=True)
            self._mcp_file = None

    def _record_processes(self, processes: list[ProcessId]) -> None:
        self.state.processes = list(processes)
        self.state.driver = ProcessId.from_pid(os.getpid()) if processes else None
        self._save_state()

    def _save_state(self) -> None:
        self.state.write_file(self._directory / "session.json")


def _is_fatal(result: Result) -> bool:
    """A result without `prompt_id` belongs to a background task, unless it refuses the session."""
    return result.is_error and result.prompt_id is None and is_resume_refusal(result.text)
