"""Selectors that map a component library's widgets to roles, names and values, for comparison across libraries."""

from collections.abc import Collection
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, JsonValue

from v2r.core.yaml_files import load_yaml

type Side = Literal["old", "new"]
_STACKS = Path(__file__).parents[2] / "stacks"


class Popup(BaseModel):
    """The panel of a picker. Every selector but `match` is relative to the panel."""

    model_config = ConfigDict(extra="forbid")

    match: str
    cells: str | None = None
    """The visible days or months. The subset that matches `disabled` is compared before each pick."""
    disabled: str = ":disabled"
    input: str | None = None
    """The field that accepts the value, in a panel without cells."""
    shortcuts: str | None = None
    """The value `shortcut 1` clicks the first match."""
    confirm: str | None = None
    """Clicked after the last pick."""


class Selectors(BaseModel):
    """Every selector but `match` is applied to the matched element and its descendants."""

    model_config = ConfigDict(extra="forbid")

    match: str | None = None
    name: str | None = None
    """The widget's name. Defaults to its text if it has no `value`, else to its placeholder or label."""
    value: str | None = None
    """Each visible match contributes its text, or its value if it is a field."""
    value_attribute: str | None = None
    value_style: list[str] | None = None
    """The matches of `value` contribute this attribute, or the first of these inline styles, instead of their text."""
    states: dict[str, str] = {}
    """A state is set if its selector matches. The explorer also reads `disabled`, `invalid` and `open`."""
    click: str | None = None
    """The element that receives clicks and pointer events. Defaults to the widget."""
    input: str | None = None
    """The field that receives text and key presses."""
    style: str | None = None
    """CSS declarations for the matches, such as `visibility: visible`. A rule with only this key defines no widget."""
    commit: str | None = None
    """The key that commits typed text, such as `Enter`."""
    key: str | None = None
    """A key that is pressed instead of clicking."""
    parts: dict[str, str] = {}
    """By name, further elements to click while the widget is hovered. `clear` is tried whenever the widget has a value.
    """
    popup: Popup | None = None
    tooltip: str | None = None
    """The element that appears while a match is hovered. A rule with only this key defines no widget."""


class Rule(Selectors):
    """The first rule that matches an element applies. `old` and `new` override keys for one library."""

    role: str | None = None
    skip: bool = False
    """The element and its descendants are excluded from comparison and exploration."""
    container: bool = False
    """Its descendants are traversed like the rest of the page."""
    layer: bool = False
    """It is an overlay, so it is listed after the page regardless of its position in the document."""
    passing: bool = False
    """It is transient, so only its appearance is compared."""
    silent: bool = False
    """It is explored but not compared."""
    act: Literal["click", "hover", "fill", "open", "pick"] | None = None
    """The interaction. `open` is a click that opens a list, and `pick` a click on an option of that list."""
    picks: bool = False
    """It is filled through its `popup`. Each sample lists the positions of the cells to pick, such as `10 14`."""
    library: bool = False
    """The matches belong to a library, so sizes and colours are compared within a tolerance. Defines no widget."""
    previews: bool = False
    """It previews another value on hover, so the pointer leaves it after a click."""
    rest: int = Field(0, ge=0, le=1000)
    """How many milliseconds it is hovered before a click."""
    needs: list[str] = []
    """It is explored only if an enclosing template element handles one of these events, such as `row-click`."""
    samples: list[str] = []
    """Valid input values."""
    old: Selectors | None = None
    new: Selectors | None = None


class Projection(BaseModel):
    model_config = ConfigDict(extra="forbid")

    version: Literal[1] = 1
    packages: list[str] = []
    """The projection applies to apps that depend on one of these packages."""
    rules: list[Rule] = []

    def get_rules(self, side: Side) -> list[JsonValue]:
        merged = (
            rule.model_dump(exclude_defaults=True, exclude={"old", "new"})
            | (overrides.model_dump(exclude_unset=True) if (overrides := getattr(rule, side)) else {})
            for rule in self.rules
        )
        return [rule for rule in merged if rule.get("match")]


def choose_projection(
    dependencies: Collection[str], custom_path: Path | None, maps_components: bool
) -> Projection | None:
    """Return None if no library is replaced, in which case the markup is compared exactly."""
    shipped = (load_yaml(path, Projection) for path in sorted(_STACKS.glob("*/projection.yaml")))
    projections = [load_yaml(custom_path, Projection)] if custom_path else []
    projections += [projection for projection in shipped if any(name in dependencies for name in projection.packages)]
    if not projections and not maps_components:
        return None
    return Projection(rules=[rule for projection in projections for rule in projection.rules])
