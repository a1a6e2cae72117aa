"""Runs one turn with the model, the permissions and the budget for its kind of work."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Self

import cc_driver
import model_router
from cc_driver import ApiError, DriverError, Options, Pool, Tool
from model_router import BudgetExceeded, ConfigurationError, Meter, Profile
from v2r.config.home import Home
from v2r.config.models import Models, get_models_path
from v2r.config.profile import load_profile
from v2r.core.git.ignore_rules import list_ignored
from v2r.core.secret_files import SECRET_DIRECTORIES, SECRET_NAMES
from v2r.workers.claude.program import get_claude_program
from v2r.workers.claude.prompt_templates import render_prompt
from v2r.workers.claude.spending import open_budget
from v2r.workers.interface import Outcome, Paused, Usage, WorkerFailed

READ_TOOLS = ("Read", "Grep", "Glob")
EDIT_TOOLS = (*READ_TOOLS, "Edit", "Write")


@dataclass(frozen=True)
class TurnScope:
    """The directories and permissions of a turn. It has write tools only if `writable` is set, and never a shell."""

    kind: str
    unit: str
    directory: Path
    cwd: Path
    readable: Sequence[Path] = ()
    writable: Sequence[Path] = ()
    tools: Sequence[Tool] = ()


@dataclass
class _BudgetGuard:
    meter: Meter
    profile: Profile

    def charge(self, usage: cc_driver.Usage) -> None:
        self.meter.charge_usage(self.profile, model_router.Usage(**usage._asdict()))

    def check(self) -> None:
        self.meter.check_limits(self.profile)


class TurnRunner:
    def __init__(self, home: Home, project: str, models: Models) -> None:
        self.models = models
        self._home, self._project = home, project
        self._budget = open_budget(home, project, models.limits)
        self._ignored: dict[Path, list[Path]] = {}
        self._pool = Pool(
            partial(get_claude_program, models),
            home.artifacts / project,
            size=models.workers,
            retry=models.retry.get_delay,
            stall_seconds=models.stall_seconds,
        )

    async def run_turn(
        self, scope: TurnScope, text: str, context: Callable[[], str] | None = None, stronger: bool = False
    ) -> Outcome:
        meter = self._budget.turn(scope.unit)
        *earlier, last = self.models.route(scope.kind, stronger=stronger)
        for profile in earlier:
            try:
                return await self._run_with_profile(scope, text, context, _BudgetGuard(meter, profile))
            except WorkerFailed as failure:
                cause = failure.__cause__
                if not (isinstance(cause, ApiError) and self.models.retry.is_transient(cause.status)):
                    raise
        return await self._run_with_profile(scope, text, context, _BudgetGuard(meter, last))

    async def __aenter__(self) -> Self:
        await self._pool.__aenter__()
        return self

    async def __aexit__(self, *error: object) -> None:
        await self._pool.__aexit__(*error)

    async def _run_with_profile(
        self, scope: TurnScope, text: str, context: Callable[[], str] | None, guard: _BudgetGuard
    ) -> Outcome:
        profile = guard.profile
        try:
            guard.check()
            options = self._build_options(scope, profile)
            answer = await self._pool.ask(
                f"{scope.unit}/{scope.kind}",
                text,
                options,
                context=context,
                guard=guard,
                directory=scope.directory / scope.kind,
            )
        except BudgetExceeded as error:
            raise Paused(f"Paused: {error}. The limits are in {get_models_path(self._home)}.") from error
        except (DriverError, ConfigurationError) as error:
            raise WorkerFailed(
                f"The {scope.kind} worker ({profile.model}): {error}{_format_auth_hint(error, profile)}"
            ) from error
        spent = guard.meter.spent
        usage = Usage(tokens=spent.tokens, dollars=spent.money)
        return Outcome(text=answer.text, usage=usage, session_id=answer.session_id)

    def _build_options(self, scope: TurnScope, profile: Profile) -> Options:
        return Options(
            cwd=scope.cwd,
            model=profile.model,
            endpoint=profile.endpoint and profile.base_url,
            # Claude Code sends no request without a token, even to a local endpoint that needs none.
            token=None if profile.login else profile.read_token() or "none",
            login=profile.login,
            instructions=render_prompt(f"role-{scope.kind}"),
            tools=EDIT_TOOLS if scope.writable else READ_TOOLS,
            readable=scope.readable,
            writable=scope.writable,
            unreadable=[*SECRET_NAMES, *SECRET_DIRECTORIES, *self._stored_sign_ins, *self._list_ignored(scope)],
            host_tools=scope.tools,
        )

    def _list_ignored(self, scope: TurnScope) -> list[Path]:
        """Return the git-ignored paths in `scope.readable`."""
        for directory in scope.readable:
            if directory not in self._ignored:
                self._ignored[directory] = list_ignored(directory)
        return [path for directory in scope.readable for path in self._ignored[directory]]

    @cached_property
    def _stored_sign_ins(self) -> list[Path]:
        path = self._home.get_profile_path(self._project)
        if not path.exists():
            return []
        browser = load_profile(path).browser
        return [file for file in (browser.sign_in.storage_state, browser.har) if file]


def _format_auth_hint(error: Exception, profile: Profile) -> str:
    if not isinstance(error, ApiError) or error.status not in (401, 403):
        return ""
    if profile.login:
        return "\nSign in with Claude Code first."
    return f"\nCheck the token in {profile.token_env}." if profile.token_env else "\nThis endpoint needs token_env."
