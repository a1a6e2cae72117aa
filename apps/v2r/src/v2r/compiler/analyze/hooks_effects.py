"""The conditions on a component's effects for `useState` to behave as Vue's state does.

A function component sees a snapshot of its state and props. That is unobservable only if no code reads a value after
writing it, and no code runs after the render that it belongs to.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from v2r.compiler.analyze.effects import Effect
from v2r.compiler.analyze.hooks_options import GENERATED_NAMES
from v2r.compiler.analyze.members import MemberTable
from v2r.compiler.analyze.module import ModuleAnalysis
from v2r.compiler.analyze.template_effects import HandlerEffects, TemplateEffects
from v2r.compiler.names import get_listener_name


@dataclass
class ComponentEffects:
    template: TemplateEffects
    functions: dict[str, list[Effect]]
    """By the name of each method and getter."""

    def iter_effects(self) -> Iterator[Effect]:
        yield from self.template.render
        for effects in (*(handler.effects for handler in self.template.handlers), *self.functions.values()):
            yield from effects

    def inline_calls(self, effects: list[Effect], callers: tuple[str, ...] = ()) -> Iterator[Effect]:
        """Yield `effects` with each use of a function replaced by its effects. Only a recursive use remains."""
        for effect in effects:
            if effect.kind in ("read", "call") and effect.name in self.functions and effect.name not in callers:
                yield from self.inline_calls(self.functions[effect.name], (*callers, effect.name))
            else:
                yield effect


def iter_effect_obstacles(module: ModuleAnalysis, members: MemberTable, effects: ComponentEffects) -> Iterator[str]:
    template = effects.template
    if template.renders_app_components and module.project.usage.uses_parent:
        yield "a child may read it through $parent"
    for name in sorted(template.variables & GENERATED_NAMES):
        yield f"the template variable {name} shadows a generated one"
    yield from filter(None, (_check_effect(module, members, effect) for effect in effects.iter_effects()))
    has_named_props = members.props or template.has_slot_outlet or any(e.kind == "emit" for e in effects.iter_effects())
    parameter = "rest" if has_named_props else "props"
    if module.is_name_taken(parameter) or parameter in members.declared:
        yield f"the name {parameter} is taken"
    yield from _iter_order_obstacles(members, effects)


def _check_effect(module: ModuleAnalysis, members: MemberTable, effect: Effect) -> str | None:
    kind, name, timing = effect
    match kind:
        case "escape":
            return f"its instance is used by {name}"
        case "inline_write":
            return f"the assignment to {name} is not a plain statement"
        case "mutate":
            return f"it assigns to a property of {name}" if name in members.fields else None
        case "emit":
            callback = get_listener_name(name)
            if not name or callback in members.declared | members.props or module.is_name_taken(callback):
                return f"the event {name or 'with a computed name'} has no free callback name"
        case "write" if name not in members.fields:
            return f"it assigns to {name}, which is not its state"
        case _ if name not in members.props and name not in members.declared:
            return f"it uses the instance member {name}"
        case "read" if name in members.methods:
            return f"it passes the method {name} as a value"
    if timing == "deferred":
        return f"a callback uses {name} after the render"
    if timing == "repeated" and (kind == "write" or (kind == "call" and name in members.methods)):
        return f"it writes or calls {name} in a loop"
    return None


def _iter_order_obstacles(members: MemberTable, effects: ComponentEffects) -> Iterator[str]:
    accesses: list[tuple[HandlerEffects, set[str], set[str]]] = []
    for handler in (None, *effects.template.handlers):
        reads: set[str] = set()
        writes: set[str] = set()
        for kind, name, _ in effects.inline_calls(handler.effects if handler else effects.template.render):
            if kind == "write":
                writes.add(name)
            elif kind != "emit" and name in effects.functions:
                yield f"{name} is recursive"
            elif kind != "emit" and name in members.fields:
                if name in writes:
                    yield f"a handler reads {name} after writing it"
                reads.add(name)
        if handler:
            accesses.append((handler, reads, writes))
        elif writes:
            yield f"rendering writes {min(writes)}"
    for first, _, writes in accesses:
        for second, reads, _ in accesses:
            if writes & reads and _may_run_in_one_tick(first, second):
                yield f"a handler may read {min(writes & reads)} before React has applied a write to it"


def _may_run_in_one_tick(first: HandlerEffects, second: HandlerEffects) -> bool:
    """Return whether `second` may run after `first` before React has rendered again."""
    is_nested = any(tag is first.path[-1] for tag in second.path) or any(tag is second.path[-1] for tag in first.path)
    if first.is_component_event or second.is_component_event:
        return is_nested or (first.is_component_event and second.is_component_event)
    return first is not second and is_nested and not first.events.isdisjoint(second.events)
