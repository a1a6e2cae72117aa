"""The base class of user-written configuration."""

from collections.abc import Iterable
from difflib import get_close_matches

from pydantic import BaseModel, ConfigDict, model_validator


def suggest_name(word: str, known: Iterable[str]) -> str:
    names = sorted(known)
    matches = get_close_matches(word, names, n=1)
    return f"did you mean '{matches[0]}'?" if matches else f"known are: {', '.join(names) or 'none'}"


class Settings(BaseModel):
    # A token pasted into the wrong field must not appear in an error message.
    model_config = ConfigDict(frozen=True, hide_input_in_errors=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _reject_unknown_keys(cls, data: object) -> object:
        for key in data if isinstance(data, dict) else ():
            if key not in cls.model_fields:
                raise ValueError(f"unknown key '{key}'; {suggest_name(str(key), cls.model_fields)}")
        return data
