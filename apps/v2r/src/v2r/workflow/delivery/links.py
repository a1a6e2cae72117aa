"""Remaps source-to-output line links after an output has been edited."""

from collections.abc import Iterable, Iterator, Mapping

from coverage_ledger import LineMap
from v2r.core.conversion import Link


def remap_links(outputs: Mapping[str, str | bytes], links: Iterable[tuple[Link, str | bytes | None]]) -> Iterator[Link]:
    """Remap each link from the text that it is paired with to the current text in `outputs`."""
    maps: dict[tuple[str, str], LineMap] = {}
    for link, old_text in links:
        new_text = outputs.get(link.output)
        if new_text is not None and (new_text is old_text or new_text == old_text):
            yield link
        elif isinstance(new_text, str) and isinstance(old_text, str):
            if (link.output, old_text) not in maps:
                maps[link.output, old_text] = LineMap(old_text.split("\n"), new_text.split("\n"))
            if target_range := maps[link.output, old_text].map_range(link.target_start, link.target_end):
                yield link._replace(target_start=target_range[0], target_end=target_range[1])
