"""Class components: vue-class-component, vue-property-decorator and vuex-class."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from v2r.core.errors import TranslationError
from v2r.lang_vue2.parse.syntax import (
    get_arguments,
    get_callee_text,
    get_children,
    get_entries,
    get_entry_key,
    get_field,
    get_line,
    get_string_value,
    get_text,
    unwrap_expression,
)
from v2r.lang_vue2.script.component import HOOKS, Alias, Component, Field, Getter, Injection, Method, Prop, Watcher
from v2r.lang_vue2.script.options import read_options, read_prop

_STORE_DECORATORS = {"State": "state", "Getter": "getter", "Mutation": "mutation", "Action": "action"}


def get_decorators(node: Node) -> list[Node]:
    """Return the decorator expressions of a class or member. The grammar has them as children or preceding siblings."""
    decorators = [part for part in node.named_children if part.type == "decorator"]
    sibling = node.prev_named_sibling
    while sibling is not None and sibling.type in ("decorator", "comment"):
        decorators[:0] = [sibling] if sibling.type == "decorator" else []
        sibling = sibling.prev_named_sibling
    return [get_children(decorator)[0] for decorator in decorators]


def _get_decorator_name(decorator: Node) -> str:
    return get_callee_text(decorator) or get_text(decorator)


def is_class_component(node: Node) -> bool:
    return any(_get_decorator_name(decorator) == "Component" for decorator in get_decorators(node))


def read_class(node: Node) -> Component:
    component = Component(node, name=get_text(node.child_by_field_name("name")) or None)
    for base in _get_base_classes(node):
        if get_callee_text(base).lower() == "mixins":
            component.mixins += get_arguments(base)
        elif get_text(base) != "Vue":
            component.superclass = base
    for decorator in get_decorators(node):
        arguments = get_arguments(decorator)
        if _get_decorator_name(decorator) != "Component" or (
            arguments and unwrap_expression(arguments[0]).type != "object"
        ):
            component.refusals.append(TranslationError("option", f"@{get_text(decorator)[:40]}", get_line(decorator)))
        elif arguments:
            read_options(unwrap_expression(arguments[0]), component)
    for member in get_children(get_field(node, "body")):
        name = get_entry_key(member)
        if member.type in ("decorator", "method_signature", "index_signature"):
            continue
        if any(part.type == "static" for part in member.children):
            component.statics.append(member)
        elif name is None or name == "constructor":
            component.refusals.append(TranslationError("option", get_text(member).split("(")[0][:40], get_line(member)))
        elif member.type == "method_definition":
            _read_method(name, member, component)
        else:
            _read_field(name, member, component)
    return component


def _get_base_classes(node: Node) -> Iterator[Node]:
    for heritage in node.named_children:
        for clause in get_children(heritage) if heritage.type == "class_heritage" else []:
            if clause.type == "extends_clause":
                yield get_field(clause, "value")


def _read_method(name: str, member: Node, component: Component) -> None:
    accessor = next((part.type for part in member.children if part.type in ("get", "set")), None)
    method = Method(name, member, member)
    for decorator in get_decorators(member):
        arguments = get_arguments(decorator)
        first_string = get_string_value(arguments[0]) if arguments else None
        if _get_decorator_name(decorator) == "Watch" and first_string:
            component.watchers.append(
                Watcher(first_string, decorator, name, get_entries(arguments[1]) if arguments[1:] else {})
            )
        elif _get_decorator_name(decorator) == "Emit" and (first_string or not arguments):
            method.emits = first_string or re.sub(r"\B[A-Z]", r"-\g<0>", name).lower()
        else:
            component.refusals.append(
                TranslationError("option", f"@{_get_decorator_name(decorator)}", get_line(decorator))
            )
    if accessor:
        getter = next((getter for getter in component.getters if getter.name == name), None)
        if getter is None:
            component.getters.append(getter := Getter(name, member, None))
        setattr(getter, accessor, member)
    elif name in ("data", "render", "provide", "setup"):
        setattr(component, name, member)
    else:
        (component.hooks if name in HOOKS else component.methods).append(method)


def _read_field(name: str, member: Node, component: Component) -> None:
    annotation = next(iter(get_children(member.child_by_field_name("type"))), None)
    is_state = True
    for decorator in get_decorators(member):
        kind, arguments = _get_decorator_name(decorator), [unwrap_expression(node) for node in get_arguments(decorator)]
        first_string = get_string_value(arguments[0]) if arguments else None
        is_state = kind in ("Provide", "ProvideReactive")
        if kind in ("Prop", "Model", "PropSync", "ModelSync", "VModel"):
            _read_decorated_prop(name, member, kind, arguments, component).annotation = annotation
        elif kind == "Ref":
            component.aliases.append(Alias(name, member, "ref", first_string or name))
        elif kind == "Provide":
            component.provided_fields[name] = arguments[0] if arguments else name
        elif kind == "Inject":
            options = get_entries(arguments[0]) if arguments else {}
            key = options.get("from", name) if not arguments or arguments[0].type == "object" else arguments[0]
            component.injections.append(Injection(name, member, key, options.get("default"), annotation))
        elif (
            kind.rpartition(".")[2] in _STORE_DECORATORS
            and (namespace := _find_store_namespace(decorator, arguments)) is not None
        ):
            target = first_string or (arguments[0] if arguments else name)
            component.aliases.append(Alias(name, member, _STORE_DECORATORS[kind.rpartition(".")[2]], target, namespace))
        else:
            component.refusals.append(TranslationError("option", f"@{kind}", get_line(decorator)))
    if is_state and name.startswith("$"):
        component.declarations.append(member)
    elif is_state:
        component.fields.append(Field(name, member, member.child_by_field_name("value"), annotation))


def _read_decorated_prop(name: str, member: Node, kind: str, arguments: list[Node], component: Component) -> Prop:
    names = [value for node in arguments if (value := get_string_value(node)) is not None]
    options = next((node for node in arguments if get_string_value(node) is None), None)
    prop_name = "value" if kind == "VModel" else names[0] if kind.endswith("Sync") else name
    component.props.append(prop := read_prop(prop_name, member, options))
    if kind in ("Model", "ModelSync"):
        component.model = (prop_name, names[-1] if len(names) > kind.endswith("Sync") else "input")
    if kind not in ("Prop", "Model"):
        event = f"update:{prop_name}" if kind == "PropSync" else "input" if kind == "VModel" else names[-1]
        component.aliases.append(Alias(name, member, "prop", prop_name, event=event))
    return prop


def _find_store_namespace(decorator: Node, arguments: list[Node]) -> str | None:
    """Return the store namespace of `@user.State`, given `const user = namespace('user')`."""
    owner = _get_decorator_name(decorator).rpartition(".")[0]
    if not owner:
        return (get_string_value(get_entries(arguments[1]).get("namespace")) or "") if arguments[1:] else ""
    root = decorator
    while root.parent is not None:
        root = root.parent
    match = re.search(rf"\b{re.escape(owner)}\s*=\s*namespace\(\s*['\"]([^'\"]+)", get_text(root))
    return match[1] if match else None
