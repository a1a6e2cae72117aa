"""What an app's style sheets say about the layout of its elements.

Sheets in five languages are read by pattern, so each result is an over-approximation.
"""

import re
from dataclasses import dataclass, field

_COMMENT = re.compile(r"/\*.*?\*/|(?<![:\w])//[^\n]*", re.DOTALL)
_CLASS_SELECTOR = re.compile(r"\.([A-Za-z_][\w-]*)")
_INLINE_DISPLAY = re.compile(r"display:?\s*(?:inline|contents)")
_WORD = re.compile(r"[\w-]+")


@dataclass
class StyleFacts:
    class_names: set[str] = field(default_factory=set)
    possibly_inline: set[str] = field(default_factory=set)
    """Classes and tags that a rule may make inline."""

    def add_sheet(self, css: str) -> None:
        self.class_names.update(_CLASS_SELECTOR.findall(css))
        for declaration in _INLINE_DISPLAY.finditer(css):
            brace = css.rfind("{", 0, declaration.start())
            selectors = css[max(css.rfind(delimiter, 0, brace) for delimiter in "{};") + 1 : brace]
            is_direct = brace >= 0 and "}" not in css[brace : declaration.start()] and not {"&", "@"} & set(selectors)
            subjects = [selector.split()[-1] for selector in selectors.split(",") if selector.strip()]
            self.possibly_inline.update(_WORD.findall(" ".join(subjects) if is_direct else css))


def remove_css_comments(css: str) -> str:
    return _COMMENT.sub("", css)
