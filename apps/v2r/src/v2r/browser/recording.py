"""The stored format of one page's recording. It can be replayed on any build without a backend."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, JsonValue, ValidationError

from v2r.core.errors import UserError

RECORDING_FILE = "recording.json"

Frame = dict[str, list[str | None]]
"""Lines by channel, such as `page` or `requests`. None masks a flaky line."""

ActionKind = Literal[
    "open",
    "reload",
    "go",
    "back",
    "wait",
    "scroll",
    "click",
    "double_click",
    "right_click",
    "hover",
    "fill",
    "choose",
    "upload",
    "press",
]


class Control(BaseModel):
    model_config = ConfigDict(frozen=True)

    role: str
    name: str
    nth: int = 0

    def __str__(self) -> str:
        return f'{self.role} "{self.name}"' + (f" #{self.nth + 1}" if self.nth else "")


class Action(BaseModel):
    model_config = ConfigDict(frozen=True)

    kind: ActionKind
    control: Control | None = None
    value: str = ""
    env: str = ""
    """The environment variable that contains the value."""
    modifiers: tuple[str, ...] = ()
    keep_focus: bool = False
    dismiss: bool = False
    """Whether native `confirm` and `prompt` dialogs are cancelled."""
    hold: bool = False
    """Whether its responses are delayed until after the next action."""
    fail: str = ""
    """Requests whose key has this prefix get status 500."""

    def __str__(self) -> str:
        value = f"${self.env}" if self.env else f'"{self.value}"'
        description = {
            "open": f"open {self.value}",
            "go": f"go to {self.value}",
            "back": "go back",
            "wait": f"wait {self.value} ms",
            "fill": f"fill {self.control} with {value}",
            "choose": f"choose {value} in {self.control}",
            "press": f"press {self.value}" + (f" in {self.control}" if self.control else ""),
        }.get(self.kind, f"{'+'.join([*self.modifiers, self.kind.replace('_', ' ')])} {self.control or 'the page'}")
        qualifiers = {
            "and cancel": self.dismiss,
            "with a slow backend": self.hold,
            f"while {self.fail} fails": self.fail,
        }
        return ", ".join([description, *(qualifier for qualifier, applies in qualifiers.items() if applies)])


class Exchange(BaseModel):
    key: str = ""
    """The request's method, URL and body."""
    status: int
    """0 for a network failure."""
    headers: dict[str, str] = {}
    body: str = ""
    binary: bool = False
    """Whether `body` is Base64."""
    cookies: list[str] = []
    source: Literal["backend", "har", "mock", "file", "failure", "held", "none"]
    is_beacon: bool = False
    """Whether it was sent by `sendBeacon` or in `no-cors` mode, where the page cannot read the response."""

    @property
    def endpoint(self) -> str:
        """The method and the URL without its query."""
        return " ".join(re.split(r"[ ?]", self.key)[:2])

    @property
    def request(self) -> str:
        """`endpoint` without the origin, in the format of `browser.allow`."""
        return re.sub(r" \w+://[^/]+", " ", self.endpoint)


class Storage(BaseModel):
    cookies: dict[str, str] = {}
    local: dict[str, str] = {}
    session: dict[str, str] = {}


class SourceLocation(BaseModel):
    file: str
    line: int


class RecordedStep(BaseModel):
    action: Action
    exchanges: list[Exchange] = []
    frame: Frame = {}
    """The channels that differ from the previous step."""
    place: SourceLocation | None = None
    """The template element that the action targeted."""
    screenshot: str | None = None


class Scenario(BaseModel):
    name: str
    storage: Storage = Storage()
    steps: list[RecordedStep]
    """The first step opens the page."""


class UnreachedLine(BaseModel):
    file: str
    line: int
    kind: str
    how: str


class MissedProbe(BaseModel):
    index: int
    """The index among the probes of its file."""
    line: int
    kind: str
    how: str
    routes: list[str] = []
    """The other pages that use this code."""


class FileCoverage(BaseModel):
    file: str
    digest: str
    """The hash of the source file. Probe indexes are comparable only between equal digests."""
    is_shared: bool
    probe_count: int
    """The number of probes that count towards the page's coverage."""
    reached: list[int]
    missed: list[MissedProbe]


class Problem(BaseModel):
    """A reason why the original is not a valid reference for a page."""

    code: str
    message: str
    fix: str


class PageSetting(BaseModel):
    """The settings that all visits to a page share."""

    here: list[str] = []
    elsewhere: list[str] = []
    """A URL belongs to the page if it matches a pattern in `here` and none in `elsewhere`."""
    seed: int = 0
    old_rules: list[JsonValue] | None = None
    new_rules: list[JsonValue] | None = None


class Recording(BaseModel):
    version: Literal[1] = 1
    route: str
    file: str
    setting: PageSetting = PageSetting()
    scenarios: list[Scenario] = []
    exercised: float = 0
    unreached: list[UnreachedLine] = []
    coverage: list[FileCoverage] = []
    """The data that `exercised` and `unreached` summarize, from this page's steps only."""
    ignored: list[str] = []
    notes: list[str] = []
    problem: Problem | None = None
    doubts: list[Problem] = []
    """Reasons why equal behaviour would not verify the page. It is still compared."""
    links: list[str] = []
    """The link URLs that were seen on the page."""
    original: str | None = None
    """The name of the original's cached build, or the URL of a running original."""

    @property
    def exchange_sources(self) -> set[str]:
        steps = (step for scenario in self.scenarios for step in scenario.steps)
        return {exchange.source for step in steps for exchange in step.exchanges}

    def save_to(self, directory: Path) -> None:
        (directory / RECORDING_FILE).write_text(self.model_dump_json(exclude_none=True), "utf-8")


def load_recording(directory: Path) -> Recording:
    try:
        return Recording.model_validate_json((directory / RECORDING_FILE).read_bytes())
    except OSError, ValidationError:
        raise UserError(
            f"{directory} contains no valid {RECORDING_FILE} of format version 1.", "Delete it, and run again."
        ) from None


def iterate_full_frames(steps: Iterable[RecordedStep]) -> Iterator[Frame]:
    frame: Frame = {}
    for step in steps:
        frame = step.frame if step.action.kind == "reload" else frame | step.frame
        yield frame
