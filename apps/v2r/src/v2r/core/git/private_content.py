"""Describes what must not reach a commit or a model: target paths, and strings that may occur in any file."""

import html
import json
import re
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePosixPath
from urllib.parse import quote, quote_plus

from pydantic import BaseModel

REDACTED = "[redacted]"
_MIN_UNDELIMITED_LENGTH = 10
"""A shorter value counts only as a whole word, so that it does not match inside a hash."""


@dataclass(frozen=True)
class PrivateContent:
    paths: frozenset[str] = frozenset()
    """Relative to the target. A directory ends with a slash."""
    values: frozenset[str] = field(default=frozenset(), repr=False)

    def contains_path(self, path: str) -> bool:
        pure = PurePosixPath(path)
        is_local_env = pure.name.startswith(".env") and pure.name.endswith(".local")
        return is_local_env or path in self.paths or any(f"{parent}/" in self.paths for parent in pure.parents)

    def occurs_in(self, content: str | bytes) -> bool:
        if not self.values:
            return False
        text = content if isinstance(content, str) else content.decode(errors="replace")
        return any(variant in text and pattern.search(text) for variant, pattern in self._patterns.items())

    def redact_text(self, text: str) -> str:
        for variant, pattern in self._patterns.items():
            if variant in text:
                text = pattern.sub(REDACTED, text)
        return text

    def redact_model[Model: BaseModel](self, model: Model) -> Model:
        """Redact every string value of `model`, at any depth."""

        def redact_value(value: object) -> object:
            if isinstance(value, dict):
                return {key: redact_value(item) for key, item in value.items()}
            if isinstance(value, list):
                return list(map(redact_value, value))
            return self.redact_text(value) if isinstance(value, str) else value

        return model.model_validate(redact_value(model.model_dump(mode="json"))) if self.values else model

    @cached_property
    def _patterns(self) -> dict[str, re.Pattern[str]]:
        """A pattern for each encoding of each value in code, JSON, HTML or a URL, longest first."""
        variants = set()
        for value in self.values:
            variants |= {value, html.escape(value), json.dumps(value)[1:-1]}
            encoded = value.encode(errors="replace")
            variants |= {quote(encoded, safe="!'()*"), quote(encoded, safe="/:?=&+@,"), quote_plus(encoded)}
        patterns = {}
        for variant in sorted(variants, key=lambda variant: (-len(variant), variant)):
            template = "{}" if len(variant) >= _MIN_UNDELIMITED_LENGTH else "(?<![A-Za-z0-9]){}(?![A-Za-z0-9])"
            patterns[variant] = re.compile(template.format(re.escape(variant)))
        return patterns
