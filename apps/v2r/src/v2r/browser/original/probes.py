"""The probes, template sites and input hints that instrumentation produces."""

from typing import Literal, NamedTuple

from pydantic import BaseModel

HIT_FUNCTION = "Math.v2r"
"""The page function that receives a probe's index. Every version of Vue lets templates access the global `Math`."""

ProbeKind = Literal["line", "branch", "handler", "guide"]
"""A `guide` probe steers the exploration, but does not count towards coverage."""


class Edit(NamedTuple):
    start: int
    end: int
    text: str


class Probe(BaseModel):
    file: str
    line: int
    kind: ProbeKind
    how: str
    definition: str = ""
    """In a script, the name of the enclosing definition."""


class TemplateSite(BaseModel):
    """An element of a template. The DOM elements that it renders have its index in a `data-v2r-*` attribute."""

    file: str
    line: int
    events: list[str] = []
    """Event names with their modifiers, such as `keydown.ctrl.enter`."""
    model: str = ""
    model_modifiers: list[str] = []
    model_probe: int | None = None


class Hints(BaseModel):
    """The input that one file's code tests for."""

    words: list[str] = []
    numbers: list[float] = []
    patterns: list[str] = []
    keys: list[str] = []
    query: list[str] = []
    discarded_requests: list[str] = []
    """Regular expressions for the method and URL of each request whose response the code discards."""
    has_timers: bool = False
    has_password: bool = False
    has_jsx: bool = False
    is_component: bool = False


class Probes(BaseModel):
    version: Literal[1] = 1
    probes: list[Probe] = []
    sites: list[TemplateSite] = []
    hints: dict[str, Hints] = {}

    def add_probe(self, file: str, line: int, kind: ProbeKind, how: str, definition: str = "") -> int:
        self.probes.append(Probe(file=file, line=line, kind=kind, how=how, definition=definition))
        return len(self.probes) - 1


def apply_edits(text: str, edits: list[Edit]) -> str:
    """Insertions at the same offset keep their order."""
    pieces, position = [], 0
    for edit in sorted(edits, key=lambda edit: edit.start):
        pieces += [text[position : edit.start], edit.text]
        position = edit.end
    return "".join([*pieces, text[position:]])
