"""Formats pydantic validation errors for users and models, suggesting the closest key for an unknown one."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails


def suggest_match(word: str, choices: Sequence[str]) -> str:
    """Return a sentence that suggests the closest of `choices` to `word`, or an empty string if none is similar."""
    matches = get_close_matches(word, choices, n=1)
    return f"Did you mean '{matches[0]}'?" if matches else ""


def list_error_details(error: ValidationError) -> list[ErrorDetails]:
    """Sort unknown keys first: a misspelt key is also reported as a missing one, and is the cause."""
    return sorted(error.errors(), key=lambda detail: detail["type"] != "extra_forbidden")


def format_validation_error(model: type[BaseModel], error: ValidationError) -> str:
    """Describe the most relevant detail of `error`, which validating `model` raised."""
    return format_error_detail(list_error_details(error)[0], model, "the input")


def format_error_detail(detail: ErrorDetails, model: type[BaseModel], root_name: str) -> str:
    """`root_name` is the subject of an error that has no key path."""
    key_path = ".".join(map(str, detail["loc"]))
    if detail["type"] == "extra_forbidden":
        *parents, key = detail["loc"]
        known_keys = _list_keys(model, parents)
        hint = suggest_match(str(key), known_keys) or f"Known keys: {', '.join(known_keys)}."
        return f"unknown key '{key_path}'. {hint}"
    if detail["type"] == "missing":
        return f"'{key_path}' is missing."
    message = "expected keys and values" if detail["type"] == "model_type" else detail["msg"]
    message = message.removeprefix("Value error, ")
    return f"{key_path or root_name}: {message}{'' if message.endswith(('.', '?')) else '.'}"


def _list_keys(model: type[BaseModel], location: Sequence[int | str]) -> list[str]:
    models = [model]
    for part in location:
        fields = [
            field for parent in models for name, field in parent.model_fields.items() if part in (name, field.alias)
        ]
        if fields:
            models = [nested for field in fields for nested in _iter_models(field.annotation)]
    return sorted({field.alias or name for parent in models for name, field in parent.model_fields.items()})


def _iter_models(annotation: object) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _iter_models(argument)
