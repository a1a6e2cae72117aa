"""Parses user-edited YAML into pydantic models. Errors include the line number and suggest the closest key."""

from collections.abc import Sequence
from pathlib import Path

import yaml
from pydantic import BaseModel, ValidationError

from v2r.core.errors import UserError
from v2r.core.validation import format_error_detail, list_error_details

MAX_CHARACTERS = 2_000_000
MAX_VALUES = 200_000
_STRING_TAG = "tag:yaml.org,2002:str"


def load_yaml[Model: BaseModel](path: Path, model: type[Model]) -> Model:
    """Parse the file `path` into `model`. Unknown keys are errors if `model` sets `extra="forbid"`."""
    try:
        text = path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        raise UserError(f"{path} is not UTF-8: {error.reason} at byte {error.start}.", "Save it as UTF-8.") from None
    except OSError as error:
        raise UserError(f"{path} can't be read: {error.strerror}.", "Check the path.") from None
    return parse_yaml(text, model, str(path))


def parse_yaml[Model: BaseModel](text: str, model: type[Model], name: str, first_line: int = 1) -> Model:
    """Parse `text`, which starts at `first_line` of the file `name`, into `model`."""
    if len(text) > MAX_CHARACTERS:
        raise UserError(f"{name} is longer than {MAX_CHARACTERS:,} characters.", "Split it.")
    try:
        root = yaml.compose(text, yaml.SafeLoader)
        _check_tree(root)
        return _validate_tree(root, model)
    except ValidationError as error:
        lines = []
        for detail in list_error_details(error)[:10]:
            line = first_line + _find_node(root, detail["loc"])[0]
            lines.append(f"{name}:{line}: {format_error_detail(detail, model, 'the file')}")
        raise UserError("\n".join(lines), "Correct the file, and run the command again.") from None
    except yaml.MarkedYAMLError as error:
        line = first_line + (error.problem_mark.line if error.problem_mark else 0)
        fix = "Indent with spaces, and quote values that hold ':', '#' or '\\', or start with '*' or '@'."
        raise UserError(f"{name}:{line}: {error.problem}.", fix) from None
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise UserError(f"{name} is not usable YAML: {error}.", "Correct the file.") from None


def _validate_tree[Model: BaseModel](root: yaml.Node | None, model: type[Model]) -> Model:
    """Keep a scalar verbatim where `model` expects a string. YAML parses `012345` as 5349, and `No` as false."""

    def construct_model() -> Model:
        return model.model_validate({} if root is None else yaml.SafeLoader("").construct_document(root))

    try:
        return construct_model()
    except ValidationError as error:
        for detail in error.errors():
            node = _find_node(root, detail["loc"])[1]
            is_text = detail["type"] in ("string_type", "path_type") and detail["input"] is not None
            if is_text and isinstance(node, yaml.ScalarNode):
                node.tag = _STRING_TAG
    return construct_model()


def _check_tree(root: yaml.Node | None) -> None:
    """Reject duplicate keys and unbounded alias expansion, which PyYAML accepts. Tag all keys as strings."""
    pending = [root]
    for _ in range(MAX_VALUES):
        if not pending:
            return
        node = pending.pop()
        if isinstance(node, yaml.SequenceNode):
            pending.extend(node.value)
        elif isinstance(node, yaml.MappingNode):
            seen = set()
            for key, value in node.value:
                if str(key.value) in seen:
                    raise yaml.MarkedYAMLError(problem=f"'{key.value}' is given twice", problem_mark=key.start_mark)
                seen.add(str(key.value))
                if isinstance(key, yaml.ScalarNode) and key.value != "<<":
                    key.tag = _STRING_TAG
                pending.append(value)
    raise ValueError(f"it has more than {MAX_VALUES:,} values")


def _find_node(node: yaml.Node | None, location: Sequence[int | str]) -> tuple[int, yaml.Node | None]:
    """Return the 0-based line and the node of the longest existing prefix of `location`."""
    line = 0
    for part in location:
        if isinstance(node, yaml.MappingNode):
            for key, value in node.value:
                if key.value == str(part):
                    line, node = key.start_mark.line, value
                    break
        elif isinstance(node, yaml.SequenceNode) and isinstance(part, int) and part < len(node.value):
            node = node.value[part]
            line = node.start_mark.line
    return line, node
