"""The progress chart, as SVG that the style sheet colours."""

from collections.abc import Sequence
from datetime import datetime

from markupsafe import Markup
lazy import pygal  # type: ignore[import-untyped]

from report_model import Point
from v2r.web.rendering import STATES

_SAMPLE_COUNT = 61
_LABEL_COUNT = 5


def render_progress_chart(points: Sequence[Point], total: int) -> Markup | None:
    """Render stacked areas in the order of `STATES`, sampled at equal intervals. None for fewer than two points."""
    if len(points) < 2:
        return None
    start, span = points[0].time, points[-1].time - points[0].time
    # Extend the time axis by 5%, or the last change would have zero width.
    times = [start + span * 1.05 * step / (_SAMPLE_COUNT - 1) for step in range(_SAMPLE_COUNT)]
    samples = [next(point for point in reversed(points) if point.time <= time) for time in times]
    time_format = "%m-%d %H:%M" if span > 86_400 else "%H:%M" if span > 600 else "%H:%M:%S"
    step = max(1, -(-total // 4))
    chart = pygal.StackedLine(
        width=640,
        height=140,
        margin=4,
        margin_right=28,
        fill=True,
        show_dots=False,
        show_legend=False,
        css=[],
        js=[],
        no_prefix=True,
        disable_xml_declaration=True,
        range=(0, max(total, 1)),
        x_labels=[
            f"{datetime.fromtimestamp(time):{time_format}}"
            if index % (_SAMPLE_COUNT // (_LABEL_COUNT - 1)) == 0
            else ""
            for index, time in enumerate(times)
        ],
        y_labels=list(range(0, total + 1, step)),
        truncate_label=-1,
    )
    for state in STATES:
        chart.add(state, [sample.states.get(state, 0) for sample in samples])
    tree = chart.render_tree()
    for parent in list(tree.iter()):
        for child in list(parent):
            if child.tag in ("defs", "title", "desc") or not isinstance(child.tag, str):
                parent.remove(child)
    tree.attrib.pop("id", None)
    return Markup(pygal.etree.etree.tostring(tree, encoding="unicode"))
