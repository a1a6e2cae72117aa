"""Lays out a page's import graph in columns by distance from its component."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath

from dep_analyzer import Edge, Graph

BOX_WIDTH, BOX_HEIGHT, COLUMN_WIDTH, ROW_HEIGHT = 196, 28, 248, 38
_MAX_FILES = 80
_MAX_NAME_LENGTH = 24


@dataclass(frozen=True, slots=True)
class Box:
    path: str
    name: str
    x: int
    y: int
    in_shell: bool


@dataclass(frozen=True)
class GraphView:
    boxes: list[Box]
    curves: list[str]
    width: int
    height: int
    omitted_count: int


def build_graph_view(start: str, files: Collection[str], imports: Mapping[str, Sequence[str]]) -> GraphView:
    """Lay out `files` from `start`. Shell files that they import are shown as leaves."""
    page_files = {start, *files}
    graph = Graph(
        [Edge(file, used) for file in page_files for used in imports.get(file, ()) if used != file], page_files
    )
    # The page does not import its layouts, so they are additional roots.
    roots = [start, *sorted(file for file in page_files - {start} if not graph.incoming(file))]
    depths = {file: len(graph.why(roots, file) or ()) for file in sorted(graph.files)}
    visible = sorted(depths, key=lambda file: (depths[file], file != start, file not in page_files))[:_MAX_FILES]
    rows: dict[int, int] = {}
    boxes: dict[str, Box] = {}
    for file in visible:
        row = rows[depths[file]] = rows.get(depths[file], -1) + 1
        boxes[file] = Box(
            file, _format_name(file), 2 + depths[file] * COLUMN_WIDTH, 2 + row * ROW_HEIGHT, file not in page_files
        )
    curves = [
        _format_curve(boxes[edge.source], boxes[edge.target])
        for edge in graph.all_edges
        if boxes.keys() >= set(edge[:2])
    ]
    return GraphView(
        list(boxes.values()),
        curves,
        len(rows) * COLUMN_WIDTH,
        (max(rows.values()) + 1) * ROW_HEIGHT,
        len(depths) - len(visible),
    )


def _format_name(file: str) -> str:
    path = PurePosixPath(file)
    name = f"{path.parent.name}/{path.name}" if path.stem == "index" else path.name
    return name if len(name) <= _MAX_NAME_LENGTH else f"…{name[1 - _MAX_NAME_LENGTH :]}"


def _format_curve(source: Box, target: Box) -> str:
    forward = target.x > source.x
    start_x, end_x = source.x + BOX_WIDTH, target.x + (0 if forward else BOX_WIDTH)
    start_y, end_y = source.y + BOX_HEIGHT // 2, target.y + BOX_HEIGHT // 2
    return f"M{start_x},{start_y} C{start_x + 26},{start_y} {end_x + (-26 if forward else 26)},{end_y} {end_x},{end_y}"
