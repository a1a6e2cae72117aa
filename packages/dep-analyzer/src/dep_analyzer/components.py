"""Strongly connected components, by the path-based algorithm, without recursion."""

from collections.abc import Iterator, Mapping, Sequence


def find_strong_components(successors: Mapping[str, Sequence[str]]) -> list[list[str]]:
    """Return the components in reverse topological order, each sorted."""
    components: list[list[str]] = []
    position: dict[str, int] = {}
    assigned: set[str] = set()
    unassigned: list[str] = []
    boundaries: list[int] = []
    stack: list[tuple[str | None, Iterator[str]]] = [(None, iter(successors))]
    while stack:
        node, remaining = stack[-1]
        for successor in remaining:
            if successor not in position:
                position[successor] = len(unassigned)
                boundaries.append(len(unassigned))
                unassigned.append(successor)
                stack.append((successor, iter(successors[successor])))
                break
            if successor not in assigned:
                while boundaries[-1] > position[successor]:
                    boundaries.pop()
        else:
            stack.pop()
            if node is not None and boundaries[-1] == position[node]:
                start = boundaries.pop()
                components.append(sorted(unassigned[start:]))
                assigned.update(unassigned[start:])
                del unassigned[start:]
    return components
