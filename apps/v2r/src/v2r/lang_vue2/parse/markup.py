"""Syntax trees of a single-file component and its template. Line numbers are 1-based and refer to the whole file."""

from dataclasses import dataclass, field


@dataclass(slots=True)
class Block:
    """A top-level block. `line` is where `content` starts."""

    name: str
    attrs: dict[str, str]
    content: str
    line: int


@dataclass(slots=True)
class SingleFileComponent:
    template: Block | None = None
    script: Block | None = None
    script_setup: Block | None = None
    styles: list[Block] = field(default_factory=list)
    custom: list[Block] = field(default_factory=list)


@dataclass(slots=True)
class Attribute:
    """`name` is unparsed, as in `@click.stop`. `value` has its entities decoded, and is None without a `=`."""

    name: str
    value: str | None
    line: int


@dataclass(slots=True)
class Interpolation:
    """The stripped text between `{{` and `}}`, including filters."""

    expression: str


@dataclass(slots=True)
class Text:
    """Text with entities decoded and Vue's whitespace rules applied."""

    parts: list[str | Interpolation]
    line: int
    end_line: int


@dataclass(slots=True)
class Comment:
    text: str
    line: int
    end_line: int


@dataclass(slots=True)
class Element:
    """The opening tag spans `line` to `open_end_line`."""

    tag: str
    attrs: list[Attribute]
    children: list[Element | Text | Comment]
    line: int
    open_end_line: int
    end_line: int


Node = Element | Text | Comment
