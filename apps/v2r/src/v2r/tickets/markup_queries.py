"""Finds DOM queries in the app's scripts that select a replaced library's CSS classes."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from v2r.core.errors import TranslationError
from v2r.lang_vue2.parse.source_text import read_source
from v2r.tickets.style_review import Selector

_QUERY = re.compile(r"""(?:querySelector(?:All)?|closest|find|getElementsByClassName|\$)\(\s*(['"`])(.+?)\1""")


def find_markup_queries(root: Path, paths: Iterable[str], prefixes: Sequence[str]) -> Iterator[Selector]:
    for path in paths:
        try:
            lines = read_source(root / path).split("\n")
        except TranslationError:
            continue  # The compiler reports a gap for this file.
        for number, line in enumerate(lines, 1):
            for _, selector in _QUERY.findall(line):
                if any(name.startswith(tuple(prefixes)) for name in re.findall(r"[\w-]+", selector)):
                    yield Selector(file=path, line=number, selector=selector)
