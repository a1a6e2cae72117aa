"""The component model. Each part has its syntax node in `node`."""

from dataclasses import dataclass, field

from tree_sitter import Node

from v2r.core.errors import TranslationError
from v2r.lang_vue2.parse.syntax import split_words

LIFECYCLE_HOOKS = split_words(
    """beforeCreate created beforeMount mounted beforeUpdate updated activated deactivated beforeDestroy destroyed
    errorCaptured"""
)
HOOKS = LIFECYCLE_HOOKS | {"beforeRouteEnter", "beforeRouteUpdate", "beforeRouteLeave"}


@dataclass
class Member:
    name: str
    node: Node


@dataclass
class Prop(Member):
    types: list[Node] = field(default_factory=list)
    """Constructors such as `String`, each with an optional type assertion."""
    default: Node | None = None
    annotation: Node | None = None
    checks: list[Node] = field(default_factory=list)
    """The validator, and options that Vue ignores."""
    required: bool = False

    @property
    def type_names(self) -> list[str]:
        names = [(node.text or b"").decode().split(" ")[0] for node in self.types]
        if not names and self.annotation is not None and self.annotation.text == b"boolean":
            return ["Boolean"]
        return names

    @property
    def is_boolean(self) -> bool:
        """True if Vue casts the attribute without a value to `true`."""
        return next((name for name in self.type_names if name in ("Boolean", "String")), "") == "Boolean"


@dataclass
class Field(Member):
    """A state field. `value` is None if it has no initializer."""

    value: Node | None
    annotation: Node | None = None

    @property
    def is_class_field(self) -> bool:
        return self.node.type == "public_field_definition"


@dataclass
class Getter(Member):
    get: Node | None
    set: Node | None = None


@dataclass
class Method(Member):
    """A method or a hook. `value` is any expression that evaluates to a function."""

    value: Node
    emits: str | None = None
    """The event that `@Emit` emits with the return value."""


@dataclass
class Alias(Member):
    """A member that delegates to `target`, as created by the store helpers and some decorators."""

    kind: str
    """`state`, `getter`, `mutation`, `action`, `ref`, or `prop`, for which a write emits `event`."""
    target: str | Node
    namespace: str = ""
    event: str = ""


@dataclass
class Watcher:
    path: str
    node: Node
    handler: Node | str
    options: dict[str, Node] = field(default_factory=dict)


@dataclass
class Injection(Member):
    key: Node | str
    default: Node | None = None
    annotation: Node | None = None


@dataclass
class Component:
    node: Node | None = None
    name: str | None = None
    props: list[Prop] = field(default_factory=list)
    fields: list[Field] = field(default_factory=list)
    data: Node | None = None
    """The `data` function, unless it only returns a literal of `fields`."""
    getters: list[Getter] = field(default_factory=list)
    methods: list[Method] = field(default_factory=list)
    hooks: list[Method] = field(default_factory=list)
    aliases: list[Alias] = field(default_factory=list)
    watchers: list[Watcher] = field(default_factory=list)
    injections: list[Injection] = field(default_factory=list)
    provide: Node | None = None
    provided_fields: dict[str, Node | str] = field(default_factory=dict)
    mixins: list[Node] = field(default_factory=list)
    superclass: Node | None = None
    components: dict[str, Node] = field(default_factory=dict)
    directives: dict[str, Node] = field(default_factory=dict)
    filters: dict[str, Node] = field(default_factory=dict)
    options: dict[str, Node] = field(default_factory=dict)
    """`name`, `inheritAttrs`, `model`, and the custom options of plug-ins."""
    model: tuple[str, str] | None = None
    """The prop and the event of `v-model`, if they are not the defaults."""
    spreads: dict[str, list[Node]] = field(default_factory=dict)
    """By option, the entries that are known only at run time: spreads, computed keys and non-literal values."""
    setup: Node | None = None
    script_setup: ScriptSetup | None = None
    render: Node | None = None
    template: Node | None = None
    mount_target: Node | None = None
    """The element that a root instance mounts on. It is the template if the instance has none."""
    functional: bool = False
    wrapper: Node | None = None
    """The call that wraps the options object."""
    statics: list[Node] = field(default_factory=list)
    declarations: list[Node] = field(default_factory=list)
    """Class fields that only declare the type of a Vue member, such as `$refs`."""
    refusals: list[TranslationError] = field(default_factory=list)

    @property
    def has_inherited_members(self) -> bool:
        """True if the component may have members that its definition does not list."""
        return bool(self.mixins or self.superclass or self.setup or self.script_setup or self.spreads or self.wrapper)


@dataclass
class ScriptSetup:
    statements: list[Node]
    bindings: list[str]
    macros: dict[int, str]
    """By node id, the macro calls that evaluate to `props`, `emit` or `expose`."""
