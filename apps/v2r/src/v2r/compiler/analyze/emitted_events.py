"""The events that a component emits. Vue tells `sizeChange` from `size-change`, though both map to `onSizeChange`."""

from v2r.compiler.analyze.code_index import CodeIndex
from v2r.compiler.analyze.project import ProjectAnalysis
from v2r.compiler.analyze.tokens import get_call
from v2r.compiler.names import get_listener_name, to_kebab_case
from v2r.lang_vue2.parse.syntax import get_arguments, get_string_value


def find_emitted_events(index: CodeIndex) -> set[str | None]:
    """Return the first argument of each `$emit`, with None for a name that is computed."""
    calls = map(get_call, index.find_tokens("$emit"))
    return {get_string_value(next(iter(get_arguments(call)), None)) if call else None for call in calls}


def find_renamed_listeners(index: CodeIndex) -> dict[str, str]:
    """Return a prop of its own for each camel-case event that is also emitted in kebab case."""
    events = sorted(filter(None, find_emitted_events(index)))
    # `.sync` listens for both spellings.
    return {
        event: f"{get_listener_name(event)}CamelCase"
        for event in events
        if to_kebab_case(event) != event and to_kebab_case(event) in events and not event.startswith("update:")
    }


def find_other_spelling(project: ProjectAnalysis, path: str, event: str) -> str | None:
    """Return the event of `path` that has the same listener prop as `event`, if `event` itself is never emitted."""
    component, usage = project.get_default_component(path), project.usage
    if component is None or component.has_inherited_members or component.functional:
        return None
    if usage.uses_parent or usage.any_instance_escapes or path in usage.escaping_files:
        return None
    index = project.sources[path].index
    events = find_emitted_events(index)
    if None in events or event in events or index.find_tokens("$listeners") or index.find_tokens("Emit"):
        return None
    return min(
        (other for other in events if other and get_listener_name(other) == get_listener_name(event)), default=None
    )
