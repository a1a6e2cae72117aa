"""The profile's `browser` section, and the schema of scenario files."""

import re
from pathlib import Path
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

_ACTIONS = ("open", "click", "double_click", "right_click", "hover", "fill", "select", "press", "wait", "back")


def validate_url(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError("expected a URL such as http://127.0.0.1:8080")
    if parts.username or parts.password:
        raise ValueError("the URL must not contain a user name or a password, because it is stored")
    return url


def _validate_request(request: str) -> str:
    if not re.fullmatch(r"[A-Za-z]+ +/\S*", request.strip()):
        raise ValueError("expected a method and a path, such as 'POST /api/login'")
    method, path = request.split()
    return f"{method.upper()} {path}"


class ConfigSection(BaseModel):
    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _skip_empty_keys(cls, data: object) -> object:
        """Drop null values: YAML parses a section whose lines are all commented out as null."""
        if not isinstance(data, dict):
            return data
        return {key: value for key, value in data.items() if value is not None or key not in cls.model_fields}


class Step(ConfigSection):
    """One user action. A control is identified by its text, label or placeholder, or by `css=SELECTOR`."""

    open: str | None = None
    """A route of the app, such as `/orders?page=2`."""
    click: str | None = None
    double_click: str | None = None
    right_click: str | None = None
    hover: str | None = None
    fill: str | None = None
    select: str | None = None
    press: str | None = None
    """A key, such as `Enter` or `Control+s`. It is sent to `into`, else to the focused element."""
    wait: int | None = Field(None, gt=0)
    """Milliseconds to advance the page's virtual clock."""
    back: Literal[True] | None = None
    into: str | None = None
    value: str | None = None
    env: str | None = None
    """The environment variable that holds the value, for secrets."""
    role: str | None = None
    nth: int = Field(1, ge=1)
    """The 1-based index among controls with the same name."""

    @property
    def verb(self) -> str:
        return next(verb for verb in _ACTIONS if getattr(self, verb) is not None)

    @model_validator(mode="after")
    def _validate_action(self) -> Self:
        if sum(getattr(self, verb) is not None for verb in _ACTIONS) != 1:
            raise ValueError(f"a step needs exactly one of {', '.join(_ACTIONS)}")
        if self.verb in ("fill", "select") and (self.value is None) == (self.env is None):
            raise ValueError(f"'{self.verb}' needs either 'value' or 'env'")
        return self


class WrittenScenario(ConfigSection):
    page: str
    """The route of the page under test."""
    name: str = "written"
    steps: list[Step] = Field(min_length=1)


class ScenarioFile(ConfigSection):
    version: Literal[1] = 1
    scenarios: list[WrittenScenario]


class SignIn(ConfigSection):
    route: str | None = None
    """The route of the sign-in form. Defaults to the page with a password field."""
    steps: list[Step] = []
    storage_state: Path | None = None
    """A Playwright storage state file."""
    cookies: dict[str, str] = {}
    local_storage: dict[str, str] = {}
    """Each value of `cookies` and `local_storage` is the name of an environment variable."""


class Original(ConfigSection):
    """How to build or reach the original app when the harness cannot build it."""

    url: Annotated[str, AfterValidator(validate_url)] | None = None
    build: str | None = None
    """The name of a script in the original's `package.json`."""
    dist: str = "dist"
    packages: dict[str, str] = {}
    """Package versions that override the declared ones."""


class BrowserSettings(ConfigSection):
    allow: list[Annotated[str, AfterValidator(_validate_request)]] = []
    """Requests that pass without `--allow-writes`. `*` matches any part of a path."""
    sign_in: SignIn = Field(default_factory=SignIn)
    har: Path | None = None
    original: Original = Field(default_factory=Original)
    params: dict[str, str] = {}
    """Values of route parameters, by name."""
    urls: dict[str, str] = {}
    """The URL to open for each route, such as `/orders/:id: /orders/7?tab=lines`."""
    scenarios: list[WrittenScenario] = []
    projection: Path | None = None
    """Selectors for a component library that no shipped stack describes."""
    seed: int = 0
    max_steps: int = Field(240, ge=1, le=5000)
    """The step limit for exploring one page, which applies even while coverage grows."""
    commit_recordings: bool = False
    """Commit recorded responses with the target's tests instead of storing them in a git-ignored directory."""

    def resolve_paths(self, base_directory: Path) -> Self:
        """Return a copy with all paths resolved against `base_directory`."""

        def resolve_path(path: Path | None) -> Path | None:
            return path and (base_directory / path.expanduser()).resolve()

        copy = self.model_copy(deep=True)
        copy.har, copy.projection = resolve_path(self.har), resolve_path(self.projection)
        copy.sign_in.storage_state = resolve_path(self.sign_in.storage_state)
        return copy
