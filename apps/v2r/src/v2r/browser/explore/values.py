"""Generate input values: those that a field probably accepts, and boundary values."""

import re
from collections.abc import Iterable

from v2r.browser.driver.step_outcome import InteractiveControl
from v2r.browser.original.probes import Hints

_BY_TYPE = {
    "email": "sample@example.com",
    "url": "https://example.com/sample",
    "tel": "13812345678",
    "password": "Sample-pass1",
    "date": "2024-05-06",
    "time": "07:08",
    "datetime-local": "2024-05-06T07:08",
    "month": "2024-05",
    "week": "2024-W19",
    "color": "#336699",
}
_BY_NAME = {
    "email": "e-?mail|邮箱",
    "url": "url|website|link|链接|网址",
    "tel": "phone|mobile|手机|电话",
    "password": "password|密码",
    "date": r"\bdate|日期",
}
_NUMERIC = re.compile(
    r"amount|price|cost|count\b|quantity|qty|\bage\b|sort|total|stock|weight|金额|价|数量|排序|库存|年龄|重量",
    re.IGNORECASE,
)
_SEARCH = re.compile("search|filter|keyword|query|find|搜索|关键|查询", re.IGNORECASE)
_SAMPLES = (
    "123456",
    "ABC123",
    "abc_123",
    "AB-1234",
    "ABC",
    "abcdef",
    "1234",
    "12.50",
    "Abcdef12!",
    "110101199003070011",
    "测试",
)
_FIXED_FORMAT = frozenset({"date", "time", "datetime-local", "month", "week", "color"})


def is_search_field(element: InteractiveControl, model: str) -> bool:
    return element.kind == "search" or bool(_SEARCH.search(f"{element.control.name} {model}"))


def list_likely_values(
    element: InteractiveControl, model: str, is_number: bool, hints: Hints, search_term: str, variant: int
) -> list[str]:
    """The most likely value is first. `variant` differs between the fields of a form, which detects swapped fields."""
    if element.samples:
        return element.samples
    if element.kind in _FIXED_FORMAT:
        return [_BY_TYPE[element.kind]]
    description = f"{element.control.name} {model}"
    number = _clamp_to_limits(element, 12 + variant)
    if element.kind in ("number", "range") or is_number:
        return [number, _clamp_to_limits(element, 2), *_list_adjacent_numbers(hints.numbers)[:3]]
    kinds = [
        element.kind,
        *(kind for kind, pattern in _BY_NAME.items() if re.search(pattern, description, re.IGNORECASE)),
    ]
    named = [_BY_TYPE[kind] for kind in kinds if kind in _BY_TYPE]
    first = (
        [search_term]
        if search_term and is_search_field(element, model)
        else [number]
        if _NUMERIC.search(description)
        else []
    )
    patterns = [f"^(?:{element.limits['pattern']})$"] if element.limits["pattern"] else hints.patterns
    word = f"Sample{chr(ord('a') + variant % 26)}"
    guesses = [
        *named,
        *first,
        word,
        *_list_matching_samples(patterns),
        *hints.words[:2],
        number,
        "abcd",
        "A longer sample of some text",
    ]
    return list(dict.fromkeys([*guesses, _BY_TYPE["email"]]))


def list_boundary_values(element: InteractiveControl, is_number: bool, hints: Hints) -> list[str]:
    if element.samples or element.kind in _FIXED_FORMAT:
        return element.samples[1:]
    if element.kind in ("number", "range") or is_number:
        return [
            *_list_adjacent_numbers(hints.numbers)[:6],
            "",
            "-3",
            "2.5",
            "1001",
            *(["x"] if element.kind == "text" else []),
        ]
    lengths = [int(number) for number in hints.numbers if 1 < number < 600][:3]
    boundary_texts = ["w" * (length + extra) for length in lengths for extra in (1, 0)]
    return ["x", "", " padded ", *boundary_texts, *hints.words[:5], *_list_adjacent_numbers(hints.numbers)[:3]]


def _list_adjacent_numbers(numbers: Iterable[float]) -> list[str]:
    return list(dict.fromkeys(f"{number + step:g}" for number in numbers for step in (0, 1, -1)))


def _clamp_to_limits(element: InteractiveControl, number: float) -> str:
    for limit, choose in (("min", max), ("max", min)):
        if re.fullmatch(r"-?\d+(\.\d+)?", element.limits[limit]):
            number = choose(number, float(element.limits[limit]))
    return f"{number:g}"


def _list_matching_samples(patterns: Iterable[str]) -> list[str]:
    """Return the first sample that matches each of `patterns`."""
    samples = []
    for pattern in list(patterns)[:4]:
        try:
            samples += [sample for sample in (*_SAMPLES, *_BY_TYPE.values()) if re.search(pattern, sample[:20])][:1]
        except re.error, FutureWarning:
            continue
    return samples
