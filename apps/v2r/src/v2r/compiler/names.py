"""Identifiers and literals in the output. `runtime/names.ts` derives the names of props and listeners likewise."""

import json
import posixpath
import re

from v2r.lang_vue2.parse.syntax import split_words
from v2r.lang_vue2.script.options import to_camel_case

RESERVED_WORDS = split_words(
    """arguments await break case catch class const continue debugger default delete do else enum eval export extends
    false finally for function if implements import in instanceof interface let new null package private protected
    public return static super switch this throw true try typeof undefined var void while with yield"""
)
GLOBAL_NAMES = split_words(
    """Array Boolean Date Error Function Intl JSON Map Math Number Object Promise Proxy RegExp Set String Symbol
    BigInt Infinity NaN isFinite isNaN parseFloat parseInt decodeURI decodeURIComponent encodeURI encodeURIComponent
    require undefined arguments"""
)
"""The only globals that a template can see."""
_TAKEN_BY_REACT = split_words("children slots className rootRef")
_IDENTIFIER = re.compile(r"(?:[^\W\d]|\$)[\w$]*")


def is_identifier(name: str) -> bool:
    return _IDENTIFIER.fullmatch(name) is not None


def to_literal(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def format_key(name: str) -> str:
    return name if is_identifier(name) else to_literal(name)


def format_access(name: str, optional: bool = False) -> str:
    if is_identifier(name):
        return f"?.{name}" if optional else f".{name}"
    return f"{'?.' * optional}[{to_literal(name)}]"


def capitalize(name: str) -> str:
    return name[:1].upper() + name[1:]


def to_kebab_case(name: str) -> str:
    return re.sub(r"\B[A-Z]", r"-\g<0>", name).lower()


def to_pascal_case(name: str) -> str:
    joined = "".join(map(capitalize, re.split(r"[\W_]+", name)))
    return joined if joined[:1].isupper() else f"Page{joined}"


def is_listener_name(name: str) -> bool:
    return name[:2] == "on" and name[2:3].isupper()


def get_app_prop_name(name: str) -> str:
    """`on-close` becomes `propOnClose`, because `onClose` is the listener for the event `close`."""
    prop = get_prop_name(name)
    return f"prop{capitalize(prop)}" if is_listener_name(prop) else prop


def get_prop_name(name: str) -> str:
    if name.startswith(("data-", "aria-")):
        return name
    camel = to_camel_case(name)
    return f"{camel}Prop" if camel in _TAKEN_BY_REACT else camel


def get_listener_name(event: str) -> str:
    return "on" + capitalize(to_camel_case(re.sub(r"[^A-Za-z0-9_$-]", "-", event)))


def normalize_name(name: str) -> str:
    """Return one key for `base-button`, `baseButton` and `BaseButton`."""
    return name.replace("-", "").replace("_", "").lower()


def get_name_from_path(path: str) -> str:
    """Return the file's stem, or its directory's name for an `index` or `main` file."""
    directory, stem = posixpath.split(posixpath.splitext(path)[0])
    return posixpath.basename(directory) or stem if stem.lower() in ("index", "main") else stem
