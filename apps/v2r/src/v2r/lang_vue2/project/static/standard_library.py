"""The parts of JavaScript's standard library that configuration and route tables use."""

import json
import re
from collections.abc import Callable
from functools import partial

from v2r.lang_vue2.project.imports.patterns import compile_js_regex
from v2r.lang_vue2.project.static.values import (
    UNKNOWN,
    Closure,
    Effect,
    Native,
    Opaque,
    Promise,
    Record,
    Regex,
    Value,
    from_json,
    get_properties,
    get_truthiness,
    join_strings,
    to_js_string,
    to_list,
)

Call = Callable[..., Value]


def wrap_natives(functions: dict[str, Call]) -> dict[str, Value]:
    return {name: Native(function) for name, function in functions.items()}


def get_builtin_member(owner: Value, name: str, call: Call) -> Value:
    if isinstance(owner, str | list):
        if name == "length":
            return len(owner)
        if name.isdecimal():
            return owner[int(name)] if int(name) < len(owner) else None
    method = _METHODS.get(type(owner), {}).get(name)
    return Native(partial(method, call, owner)) if method else UNKNOWN


def create_standard_globals(effects: list[Effect]) -> dict[str, Value]:
    def assign_properties(target: Value, *sources: Value) -> Value:
        for source in sources:
            if isinstance(target, Opaque):
                effects.append(Effect(target.key_path, (source,), False))
            else:
                target.update(get_properties(source))
        return target

    objects: dict[str, Call] = {
        "assign": assign_properties,
        "freeze": lambda value: value,
        "keys": lambda value: list(get_properties(value)),
        "values": lambda value: list(get_properties(value).values()),
        "entries": lambda value: [list(item) for item in get_properties(value).items()],
        "fromEntries": Record,
    }
    conversions: dict[str, Call] = {
        "stringify": lambda value, *_: json.dumps(value, ensure_ascii=False),
        "parse": lambda text: from_json(json.loads(text)),
    }
    arrays: dict[str, Call] = {"isArray": lambda value: isinstance(value, list), "from": lambda value: value[:]}
    return {
        "Object": Record(wrap_natives(objects)),
        "JSON": Record(wrap_natives(conversions)),
        "Array": Record(wrap_natives(arrays)),
        "Boolean": Native(lambda value, *_: get_truthiness(value) is not False),
        "String": Native(lambda value: join_strings([value])),
        "RegExp": Native(lambda source, flags="": Regex("/" + source + "/" + flags)),
    }


def merge_configs(*sources: Value) -> Value:
    """Merge objects recursively and concatenate arrays, as webpack-merge and Vite's `mergeConfig` do."""
    merged = Record()
    for source in sources:
        for key, value in get_properties(source).items():
            old = merged.get(key)
            if isinstance(old, Record) and isinstance(value, Record):
                value = merge_configs(old, value)
            merged[key] = old + value if isinstance(old, list) and isinstance(value, list) else value
    return merged


def _compile_pattern(value: Value) -> re.Pattern[str]:
    pattern = compile_js_regex(value.literal) if isinstance(value, Regex) else re.compile(re.escape(value))
    if pattern is None:
        raise ValueError(value)
    return pattern


def _replace_string(call: Call, text: str, old: Value, new: Value) -> str:
    def get_replacement(match: re.Match[str]) -> str:
        if isinstance(new, Closure):
            return "".join([call(new, match[0], *match.groups())])
        return re.sub(r"\$(\d)", lambda group: match[int(group[1])] or "", new)

    is_global = isinstance(old, Regex) and "g" in old.literal.rpartition("/")[2]
    return _compile_pattern(old).sub(get_replacement, text, count=0 if is_global else 1)


def _match_string(call: Call, text: str, pattern: Value) -> Value:
    return (match := _compile_pattern(pattern).search(text)) and [match[0], *match.groups()]


def _map_array(call: Call, items: list[Value], function: Value) -> list[Value]:
    return [call(function, item, index, items) for index, item in enumerate(items[:])]


def _filter_array(call: Call, items: list[Value], function: Value) -> list[Value]:
    """Keep an item whose predicate is unknown, such as a route that requires a permission."""
    return [item for item in items[:] if get_truthiness(call(function, item)) is not False]


def _reduce_array(call: Call, items: list[Value], function: Value, total: Value) -> Value:
    for index, item in enumerate(items[:]):
        total = call(function, total, item, index)
    return total


def _flatten_array(items: list[Value] | tuple[Value, ...]) -> list[Value]:
    return [inner for item in items for inner in to_list(item)]


def _insert_items(call: Call, items: list[Value], *new: Value, at: int | None = None) -> int:
    position = len(items) if at is None else at
    items[position:position] = new
    return len(items)


def _chain_promise(call: Call, promise: Promise, function: Value, *_: Value) -> Promise:
    result = call(function, promise.value)
    return result if isinstance(result, Promise) else Promise(result)


def _includes_value(call: Call, container: Value, part: Value) -> Value:
    return UNKNOWN if to_js_string(part) is None else part in container


_STRING_METHODS: dict[str, Call] = {
    "replace": _replace_string,
    "match": _match_string,
    "includes": _includes_value,
    "split": lambda _, text, separator: _compile_pattern(separator).split(text) if separator else list(text),
    "slice": lambda _, text, start=0, end=None: text[start:end],
    "substring": lambda _, text, start=0, end=None: text[max(start, 0) : end],
    "substr": lambda _, text, start=0, length=None: text[start:][:length],
    "charAt": lambda _, text, index: text[index : index + 1],
    "indexOf": lambda _, text, part: text.find(part),
    "lastIndexOf": lambda _, text, part: text.rfind(part),
    "startsWith": lambda _, text, part: text.startswith(part),
    "endsWith": lambda _, text, part: text.endswith(part),
    "toLowerCase": lambda _, text: text.lower(),
    "toUpperCase": lambda _, text: text.upper(),
    "trim": lambda _, text: text.strip(),
    "toString": lambda _, text: text,
}
_ARRAY_METHODS: dict[str, Call] = {
    "map": _map_array,
    "forEach": _map_array,
    "filter": _filter_array,
    "reduce": _reduce_array,
    "includes": _includes_value,
    "push": _insert_items,
    "unshift": partial(_insert_items, at=0),
    "find": lambda call, items, function: next(iter(_filter_array(call, items, function)), None),
    "flatMap": lambda call, items, function: _flatten_array(_map_array(call, items, function)),
    "flat": lambda _, items, *depth: _flatten_array(items),
    "concat": lambda _, items, *more: items + _flatten_array(more),
    "slice": lambda _, items, start=0, end=None: items[start:end],
    "join": lambda _, items, separator=",": join_strings(items, separator),
    "indexOf": lambda _, items, item: items.index(item) if item in items else -1,
    "pop": lambda _, items: items.pop(),
    "shift": lambda _, items: items.pop(0),
    "sort": lambda _, items, *order: items,
    "reverse": lambda _, items: items[::-1],
}
_REGEX_METHODS: dict[str, Call] = {
    "test": lambda call, pattern, text: _match_string(call, text, pattern) is not None,
    "exec": lambda call, pattern, text: _match_string(call, text, pattern),
}
_PROMISE_METHODS: dict[str, Call] = {"then": _chain_promise, "catch": lambda _, promise, *handler: promise}
_METHODS = {str: _STRING_METHODS, list: _ARRAY_METHODS, Regex: _REGEX_METHODS, Promise: _PROMISE_METHODS}
