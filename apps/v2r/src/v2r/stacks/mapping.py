"""The schema of mappings from a Vue library to a React library. The compiler has no library-specific code.

Tags, props, events and slots are named in kebab case; a prop, event or slot may contain `*`. A `module` that starts
with `~/` is a support module under the target's code directory, such as `~/ui/Table`; any other is an npm specifier.
"""

from dataclasses import dataclass, field
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, JsonValue


class Rule(BaseModel):
    model_config = ConfigDict(extra="forbid")

    drop: str | None = None
    """The reason why the construct can be omitted."""
    gap: str | None = None
    """The reason why the React library has no equivalent."""


class Export(Rule):
    module: str = ""
    """If empty, a service or a directive keeps its name, because its plug-in's adapter installs it."""
    export: str = "default"
    """May be a member path, such as `Radio.Group`."""
    attributes: list[str] = []
    """For a directive, patterns of the attributes that it reads from its element."""


class PropRule(Rule):
    to: str | None = None
    """The React prop. The default is the Vue prop in camel case."""
    values: dict[str, JsonValue] | None = None
    """React values by Vue value. Other values are passed unchanged."""
    type: Literal["boolean", "number", "string"] | None = None
    """The type that a static attribute value is converted to."""


class EventRule(Rule):
    to: str | None = None
    """The React callback prop. The default for `row-click` is `onRowClick`."""
    payload: str | None = None
    """The Vue event's arguments in terms of the callback's `$0`, `$1`, ..., as in `$0.target.value`."""


class SlotRule(Rule):
    to: str | None = None
    """The prop that receives the content. The default is `children` or an entry of `slots`."""


class ModelRule(BaseModel):
    """What `v-model` means, as an old prop and an old event, which are then mapped like any other."""

    model_config = ConfigDict(extra="forbid")

    prop: str = "value"
    event: str = "input"


class ComponentMapping(Export):
    adapter: bool = False
    """True if it follows the conventions of compiled components: it accepts `rootRef` and forwards other attributes."""
    block: bool = False
    """True if adjacent whitespace is never rendered."""
    props: dict[str, PropRule] = {}
    events: dict[str, EventRule] = {}
    slots: dict[str, SlotRule] = {}
    model: ModelRule | None = None
    methods: dict[str, Rule] = {}
    """The members that are available through a `ref`."""
    fixed: dict[str, JsonValue] = {}
    """React props that are always passed, unless a mapped prop sets them."""


class ImportMapping(Rule):
    """An import of the old library. With `drop`, the import goes, and so does a `Vue.use` of it."""

    module: str = ""
    """The replacement for a side-effect import, such as a style sheet."""
    generated_marker: str = ""
    """A selector unique to the library's style sheet. An app's sheet that has a rule for it is a generated theme."""
    names: dict[str, Export] = {}
    """By imported name, `default` included."""
    tags: dict[str, str] = {}
    """Imported names that are components, and the tag of each."""
    installs: dict[str, str] = {}
    """Other names under which its plug-in may register a component, and the tag of each."""


class ReleaseRange(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    since: str = Field(pattern=r"^\d+(\.\d+){0,2}$")
    before: str = Field(pattern=r"^\d+(\.\d+){0,2}$")


@dataclass
class Mappings:
    """The admitted mappings of one stack."""

    components: dict[str, ComponentMapping] = field(default_factory=dict)
    directives: dict[str, Export] = field(default_factory=dict)
    """By name without `v-`."""
    services: dict[str, Export] = field(default_factory=dict)
    """By instance member, such as `$message`."""
    imports: dict[str, ImportMapping] = field(default_factory=dict)
    """By specifier, which may contain `*`."""
    support: dict[str, str] = field(default_factory=dict)
    """The text of support files, by path under the target's code directory, such as `ui/Table.tsx`."""
    packages: dict[str, str] = field(default_factory=dict)
    """Versions of the npm packages that mappings and support files import."""
    dropped: dict[tuple[str, str], str] = field(default_factory=dict)
    """The reason for each gap that a person chose to drop, by code and subject."""
    releases: dict[str, dict[str, ReleaseRange]] = field(default_factory=dict)
    """By entry key, the releases of the app's packages to which the entry is limited."""
