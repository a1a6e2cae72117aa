"""What the page script returns for one step."""

from pydantic import BaseModel

from v2r.browser.recording import Control, Exchange, Frame


class InteractiveControl(BaseModel):
    """A control that accepts input in the page's current state."""

    control: Control
    act: str
    sites: list[int]
    """The enclosing template sites, innermost first. The first `own_sites` of them rendered the control itself."""
    own_sites: int
    value: str
    states: list[str]
    needs: list[str]
    samples: list[str]
    kind: str
    address: str
    layered: bool
    limits: dict[str, str]


class StepOutcome(BaseModel):
    frame: Frame
    """The channels that changed or, if the step had an `expected` frame, those that differ from it."""
    away: bool
    hits: list[int]
    obstacle: str | None = None
    unloads: bool = False
    blank: bool = False
    unhidden: bool = False
    unanswered: bool = False
    can_scroll: bool = False
    exchanges: list[Exchange] = []
    thrown: list[str] = []
    timers: list[float] = []
    offers: list[InteractiveControl] = []
    places: dict[str, list[int]] = {}
