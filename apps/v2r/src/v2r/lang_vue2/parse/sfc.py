"""Splits a `.vue` file into its blocks."""

import re
from collections import Counter

from v2r.core.errors import TranslationError
from v2r.lang_vue2.parse.markup import Block, SingleFileComponent
from v2r.lang_vue2.parse.tokenizer import Token, get_line_at, parse_attributes, tokenize_markup

_INDENT = re.compile(r"\n([ \t]*+)\S")


def parse_sfc(text: str) -> SingleFileComponent:
    """Templates and styles are dedented, as in Vue. An attribute without a value gets `""`."""
    file = SingleFileComponent()
    position, line = 0, 1
    while opening := next((tag for tag in tokenize_markup(text, position) if tag.kind in ("open", "empty")), None):
        line += text.count("\n", position, opening.end)
        attrs = {attribute.name: attribute.value or "" for attribute in parse_attributes(text, opening, line)}
        end, position = _find_closing_tag(text, opening, attrs)
        content = text[opening.end : end]
        name = opening.value.lower()
        _add_block(file, Block(name, attrs, content if name == "script" else remove_indentation(content), line))
        line += text.count("\n", opening.end, position)
    return file


def remove_indentation(content: str) -> str:
    """Like Vue, count only the indentation character (space or tab) that the first line starts with."""
    first = _INDENT.search(lines := f"\n{content}")
    if not first or not first[1]:
        return content
    width = min(len(indent) - len(indent.lstrip(first[1][0])) for indent in set(_INDENT.findall(lines)))
    return "\n".join([line[width:] for line in content.split("\n")]) if width else content


def _add_block(file: SingleFileComponent, block: Block) -> None:
    if block.name == "style":
        file.styles.append(block)
    elif block.name in ("template", "script"):
        field_name = "script_setup" if block.name == "script" and "setup" in block.attrs else block.name
        if getattr(file, field_name) is not None:
            raise TranslationError("syntax", f"it has a second <{block.name}> block", block.line)
        setattr(file, field_name, block)
    else:
        file.custom.append(block)


def _find_closing_tag(text: str, opening: Token, attrs: dict[str, str]) -> tuple[int, int]:
    """Return the start and end offsets of the tag that closes `opening`."""
    if opening.kind == "empty":
        return opening.end, opening.end
    name = opening.value.lower()
    closings = re.compile(rf"</{re.escape(name)}\s*>", re.IGNORECASE).finditer(text, opening.end)
    closing = next(closings, None)
    # Only HTML templates nest, and tokenizing is needed only if there are several closing tags.
    if name == "template" and attrs.get("lang", "html") in ("html", "") and next(closings, None):
        open_tags, counts = [name], Counter([name])
        for tag in tokenize_markup(text, opening.end):
            if tag.kind == "open":
                open_tags.append(tag.value.lower())
                counts[open_tags[-1]] += 1
            elif tag.kind == "close" and counts[closed := tag.value.lower()]:
                while (inner := open_tags.pop()) != closed:
                    counts[inner] -= 1
                counts[closed] -= 1
                if not open_tags:
                    return tag.start, tag.end
    elif closing:
        return closing.span()
    raise TranslationError("syntax", f"<{name}> is never closed", get_line_at(text, opening.start))
