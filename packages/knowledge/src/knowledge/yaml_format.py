"""The YAML dialect of entry files: parses it into models, with errors that give the line number."""

import difflib
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, cast, get_args

import yaml
from pydantic import BaseModel, ValidationError

from knowledge.errors import UnreadableFile

MAX_DEPTH = 50
MAX_ALIASES = 30
_PLAIN_TAGS = ("null", "int", "float", "merge")


class _Loader(yaml.CSafeLoader):
    """YAML 1.1 would read the keys `on` and `no` as booleans and `2024-01-01` as a date. Here they stay strings."""

    yaml_implicit_resolvers = {  # noqa: RUF012
        first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith(_PLAIN_TAGS)]
        for first, resolvers in yaml.CSafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode) and not key.tag.endswith("merge"):
                if key.value in seen:
                    raise yaml.MarkedYAMLError(
                        problem=f"the key {key.value} is given twice", problem_mark=key.start_mark
                    )
                seen.add(key.value)
                key.tag = "tag:yaml.org,2002:str"
        return super().construct_mapping(node, deep)


_Loader.add_implicit_resolver("tag:yaml.org,2002:bool", re.compile("^(?:[Tt]rue|[Ff]alse)$"), "tTfF")


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        # YAML treats these three characters as line breaks, so they must be escaped.
        style = '"' if re.search("[\x85\u2028\u2029]", text) else "|" if "\n" in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style=style)


_Dumper.add_representer(str, _Dumper.represent_text)


def dump_yaml(data: object) -> str:
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=120)


def parse_yaml[Model: BaseModel](model: type[Model], text: str, path: Path, first_line: int = 1) -> Model:
    """`text` starts at `first_line` of `path`. Raises `UnreadableFile`, with a suggestion for a misspelt key."""
    try:
        _check_size(text)
        data = yaml.load(text, _Loader)
        return model.model_validate({} if data is None else data)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or str(error)
        raise UnreadableFile(path, first_line + (mark.line if mark else 0), f"Not valid YAML: {problem}.") from error
    except ValidationError as error:
        location, reason = describe_validation_error(model, error)
        raise UnreadableFile(path, first_line + find_line_offset(text, location), reason) from error


def _check_size(text: str) -> None:
    """Aliases can expand exponentially, and deep nesting overflows the parser's stack."""
    depth = aliases = 0
    for event in yaml.parse(text, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        aliases += isinstance(event, yaml.AliasEvent)
        if depth > MAX_DEPTH or aliases > MAX_ALIASES:
            problem = f"it nests deeper than {MAX_DEPTH} levels, or has more than {MAX_ALIASES} aliases"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=cast(yaml.Mark, event.start_mark))


def describe_validation_error(model: type[BaseModel], error: ValidationError) -> tuple[Sequence[int | str], str]:
    """Return the location and message of one error. An unknown key takes precedence over a missing one."""
    detail = min(error.errors(), key=lambda detail: detail["type"] != "extra_forbidden")
    location = detail["loc"]
    key_path = ".".join(map(str, location))
    if detail["type"] != "extra_forbidden":
        return location, f"{key_path}: {detail['msg'].removeprefix('Value error, ')}.".removeprefix(": ")
    suggestions = difflib.get_close_matches(str(location[-1]), _collect_field_names(model) - {location[-1]}, n=1)
    return location, f"Unknown key {key_path}." + (f" Did you mean {suggestions[0]}?" if suggestions else "")


def find_line_offset(text: str, location: Sequence[int | str]) -> int:
    """Return the 0-based line of the longest prefix of `location` that exists in `text`."""
    node, line = yaml.compose(text, _Loader), 0
    for step in location:
        if isinstance(node, yaml.MappingNode):
            pair = next((pair for pair in node.value if pair[0].value == step), None)
            if pair is None:
                break
            line, node = pair[0].start_mark.line, pair[1]
        elif isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
            node = node.value[step]
            line = node.start_mark.line
    return line


def _collect_field_names(annotation: object) -> set[str]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        fields = annotation.model_fields
        return set(fields).union(*(_collect_field_names(field.annotation) for field in fields.values()))
    return set().union(*map(_collect_field_names, get_args(annotation)))


def read_text(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig")
    except (OSError, UnicodeDecodeError) as error:
        raise UnreadableFile(path, 1, f"Can't be read as UTF-8 text: {error}.") from error
