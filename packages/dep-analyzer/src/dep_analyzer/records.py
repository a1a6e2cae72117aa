"""References, and the edges that they resolve to."""

from typing import NamedTuple


class Reference(NamedTuple):
    """An unresolved reference as written in the source. The adapter defines the values of `kind`."""

    specifier: str
    kind: str = "import"
    line: int = 1


class Edge(NamedTuple):
    """`target` is a file, the name of an external dependency, or an unresolved specifier."""

    source: str
    target: str
    kind: str = "import"
    line: int = 1
