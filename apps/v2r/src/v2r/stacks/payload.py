"""Converts the key and payload of a knowledge entry to a mapping rule."""

from fnmatch import fnmatchcase

from pydantic import BaseModel, ConfigDict, JsonValue, field_validator

from v2r.stacks.mapping import (
    ComponentMapping,
    EventRule,
    Export,
    ImportMapping,
    Mappings,
    PropRule,
    ReleaseRange,
    Rule,
    SlotRule,
)

MEMBERS: dict[str, type[Rule]] = {"prop": PropRule, "event": EventRule, "slot": SlotRule, "method": Rule}
"""A key such as `prop:el-table:stripe` adds one member to a component that another entry maps."""

SCHEMAS: dict[str, type[Rule]] = {
    "component": ComponentMapping,
    "directive": Export,
    "service": Export,
    "import": ImportMapping,
    **MEMBERS,
}
"""By the part of a key before its first colon, as in `component:el-table` or `service:$message`."""


class PayloadExtras(BaseModel):
    """The keys that a payload may have in addition to those of its schema."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    packages: dict[str, str] = {}
    """Versions of the npm packages that the mapping imports."""
    support: dict[str, str] = {}
    """The text of each adapter, by a path such as `ui/Tree.tsx`."""
    releases: dict[str, ReleaseRange] = {}
    """By package, the releases that an app must have for the entry to apply."""

    @field_validator("support")
    @classmethod
    def _validate_support_paths(cls, files: dict[str, str]) -> dict[str, str]:
        for path in files:
            if not path.startswith("ui/") or ".." in path or "\\" in path:
                raise ValueError(f"{path} must be a path under ui/")
        return files


def read_payload(key: str, payload: dict[str, JsonValue]) -> tuple[Rule, PayloadExtras]:
    """Raise `KeyError` if the kind of `key` is unknown, and `ValidationError` if `payload` does not fit its schema."""
    schema = SCHEMAS[key.partition(":")[0]]
    rule = {name: value for name, value in payload.items() if name not in PayloadExtras.model_fields}
    return schema.model_validate(rule), PayloadExtras.model_validate(payload)


def add_rule(mappings: Mappings, key: str, rule: Rule) -> None:
    """A member rule is ignored if its component has no mapping."""
    kind, _, name = key.partition(":")
    if kind not in MEMBERS:
        getattr(mappings, f"{kind}s")[name] = rule
        return
    tag, _, member = name.partition(":")
    if tag in mappings.components:
        getattr(mappings.components[tag], f"{kind}s")[member] = rule


def remove_rule(mappings: Mappings, key: str) -> None:
    """A component's mapping is replaced rather than modified, because other `Mappings` may share it."""
    kind, _, name = key.partition(":")
    if kind not in MEMBERS:
        getattr(mappings, f"{kind}s").pop(name, None)
        return
    tag, _, member = name.partition(":")
    if tag in mappings.components:
        mappings.components[tag] = component = mappings.components[tag].model_copy(deep=True)
        getattr(component, f"{kind}s").pop(member, None)


def expand_wildcard_components(mappings: Mappings) -> None:
    """Add the members of an entry such as `component:el-*` as defaults to each adapter whose tag matches."""
    for pattern in [tag for tag in mappings.components if "*" in tag]:
        wildcard_mapping = mappings.components.pop(pattern)
        for tag, component in mappings.components.items():
            if component.adapter and fnmatchcase(tag, pattern):
                for members in (f"{kind}s" for kind in MEMBERS):
                    rules = getattr(component, members)
                    patterns = [name for name in rules if "*" in name]
                    for name, rule in getattr(wildcard_mapping, members).items():
                        if not any(fnmatchcase(name, covering) for covering in patterns):
                            rules.setdefault(name, rule)
