"""Split identifiers, URLs and labels into words, for the policies on mutating requests and on credentials."""

import re
from urllib.parse import unquote

WORD_PATTERN = r"[A-Z]{2,}s?(?![a-z])|[A-Z]?[a-z]+|[A-Z]|[0-9]+"
"""Also valid in JavaScript, because the page script receives it in the visit settings."""
_WORD = re.compile(WORD_PATTERN)
_MAX_ENCODING_DEPTH = 3


def split_words(text: str) -> list[str]:
    """Return the lowercase ASCII words and numbers of `text`, split at punctuation and changes of case."""
    return [word.lower() for word in _WORD.findall(text)]


def decode_percent(text: str) -> str:
    """Undo percent-encoding, including that of a URL that is nested in another."""
    for _ in range(_MAX_ENCODING_DEPTH):
        text = unquote(text)
    return text
