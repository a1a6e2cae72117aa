"""The conditions on a component's options, and on its use by other files, for it to be a function with hooks."""

import re
from collections import Counter
from collections.abc import Iterator

from tree_sitter import Node

from v2r.compiler.analyze.functions import is_async, is_function_literal
from v2r.compiler.analyze.module import ModuleAnalysis
from v2r.compiler.names import get_name_from_path, get_prop_name, is_identifier, is_listener_name, to_pascal_case
from v2r.compiler.runtime_exports import HELPER_MODULES
from v2r.lang_vue2.parse.syntax import FUNCTION_TYPES, get_text, split_words
from v2r.lang_vue2.script.component import Component, Prop
from v2r.lang_vue2.script.options import get_parameters, get_returned_expression

GENERATED_NAMES = split_words("children slots rest event args")
"""Variables that the hooks backend declares itself."""
_PRIMITIVE_TYPES = split_words("string number true false")
_RESPELLED_PROP = re.compile(r"(data|aria)[A-Z]|\$")


def iter_usage_obstacles(module: ModuleAnalysis, component: Component) -> Iterator[str]:
    usage = module.project.usage
    if usage.any_instance_escapes:
        yield f"{usage.any_instance_escapes}, which can reach any instance"
    if module.path in usage.escaping_files:
        yield "other code holds, extends or constructs its instances"
    if module.path in usage.files_known_by_name and component.name:
        yield "other code may read its name option"


def iter_option_obstacles(module: ModuleAnalysis, component: Component) -> Iterator[str]:
    unsupported = {
        "a lifecycle hook or route guard": component.hooks,
        "a watcher": component.watchers,
        "an injection": component.injections,
        "a store helper or alias": component.aliases,
        "a local directive": component.directives,
        "a provide option": component.provide or component.provided_fields,
        "a data function that is more than a literal": component.data,
        "a render function": component.render,
        "a static member": component.statics,
        "inherited members": component.has_inherited_members,
        "a model option": component.model,
    }
    yield from (f"it has {description}" for description, option in unsupported.items() if option)
    yield from (f"it has the option {name}" for name in component.options if name != "name")
    members = (*component.props, *component.fields, *component.getters, *component.methods)
    # The emitter capitalises the names of the component and of its children.
    generated = set(map(to_pascal_case, [component.name or get_name_from_path(module.path), *component.components]))
    for name, count in Counter(member.name for member in members).items():
        if count > 1 or not _can_be_variable(module, name, generated):
            yield f"the member {name} cannot be a variable of that name"
    for field in component.fields:
        if field.value is None or field.value.type not in _PRIMITIVE_TYPES:
            yield f"the state {field.name} is not a primitive"
    for getter in component.getters:
        if not getter.get or not _is_synchronous_literal(getter.get) or get_parameters(getter.get) or getter.set:
            yield f"the computed property {getter.name} is not a plain getter"
    for method in component.methods:
        if not _is_synchronous_literal(method.value) or method.emits:
            yield f"the method {method.name} is not a synchronous function literal"
    for prop in component.props:
        if is_listener_name(prop.name):
            yield f"the prop {prop.name} is named like a listener"
        if prop.default is not None and get_default_expression(prop) is None:
            yield f"the default of the prop {prop.name} needs its factory"


def get_default_expression(prop: Prop) -> Node | None:
    """Return the default value of `prop` as an expression; None if it has none or only its factory can create it."""
    if prop.default is None or prop.default.type not in FUNCTION_TYPES:
        return prop.default
    value = get_returned_expression(prop.default)
    return value if "Function" not in prop.type_names and get_text(value) in ("[]", "{}") else None


def _can_be_variable(module: ModuleAnalysis, name: str, generated: set[str]) -> bool:
    if name in GENERATED_NAMES or name in HELPER_MODULES or name in generated:
        return False
    is_unchanged = is_identifier(name) and get_prop_name(name) == name and not _RESPELLED_PROP.match(name)
    return is_unchanged and not module.is_name_taken(name)


def _is_synchronous_literal(function: Node) -> bool:
    return is_function_literal(function) and not is_async(function)
