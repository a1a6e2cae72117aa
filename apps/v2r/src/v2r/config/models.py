"""The home's `models.yaml`. Without that file no model is ever called."""

from pathlib import Path
from typing import Self

from pydantic import PositiveFloat, PositiveInt, field_validator, model_validator

from model_router import Router
from v2r.config.home import Home
from v2r.core.validation import suggest_match
from v2r.core.yaml_files import load_yaml

WORKER_KINDS = ("survey", "plan", "transcode", "normalise")
CONVERSATION_KINDS = ("chat", "compact", "decide", "decide-fallback", "explore", "seat", "final")
KINDS = ("default", *WORKER_KINDS, *CONVERSATION_KINDS)


class Models(Router):
    claude_code: Path | None = None
    """A Claude Code executable that replaces the pinned one, which is installed from npm on first use."""
    workers: PositiveInt | None = None
    """The maximum number of concurrent Claude Code processes. Defaults to the CPU count."""
    stall_seconds: PositiveFloat = 180
    """A worker that sends no frame for this many seconds is stopped and resumed."""

    @field_validator("claude_code")
    @classmethod
    def _validate_executable(cls, executable: Path | None) -> Path | None:
        if executable and not executable.expanduser().is_absolute():
            raise ValueError("expected the whole path of the program, as `which claude` prints it")
        return executable and executable.expanduser()

    @model_validator(mode="after")
    def _validate_kinds(self) -> Self:
        for kind in self.kinds:
            if kind not in KINDS:
                hint = suggest_match(kind, KINDS) or f"Known kinds: {', '.join(KINDS)}."
                raise ValueError(f"kinds has the unknown kind '{kind}'. {hint}")
            if kind in WORKER_KINDS and not self.has_worker(kind):
                raise ValueError(f"kinds.{kind} runs in Claude Code, so each of its profiles needs 'api: anthropic'")
        if self.profiles and not self.kinds:
            raise ValueError(f"no kind of work has a profile; add 'kinds: {{default: {next(iter(self.profiles))}}}'")
        return self

    def has_worker(self, kind: str) -> bool:
        """Whether Claude Code can run `kind`, which requires Anthropic's API for every routed profile."""
        if not self.has_route(kind):
            return False
        return all(profile.api == "anthropic" for profile in [*self.route(kind), *self.route(kind, stronger=True)])


def get_models_path(home: Home) -> Path:
    return home.root / "models.yaml"


def load_models(home: Home) -> Models:
    """Load `models.yaml` from `home`. If it is missing, the result serves no kind."""
    path = get_models_path(home)
    return load_yaml(path, Models) if path.exists() else Models()
