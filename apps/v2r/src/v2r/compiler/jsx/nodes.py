"""The JSX tree. JavaScript inside it is `Code`, and every node is `Code` too, so the two nest freely."""

from dataclasses import dataclass, field

from v2r.compiler.jsx.code import Code, CodeNode, Lines


@dataclass(slots=True)
class Attribute:
    name: str
    value: Code | None
    """An expression, or None for an attribute without a value."""


@dataclass(slots=True)
class SpreadAttribute:
    value: Code


type JsxAttribute = Attribute | SpreadAttribute


@dataclass(slots=True)
class Element(CodeNode):
    name: str
    attributes: list[JsxAttribute]
    children: list[JsxChild]
    lines: Lines
    """The source lines of the opening tag."""


@dataclass(slots=True)
class Fragment(CodeNode):
    children: list[JsxChild]
    lines: Lines
    name: str = ""
    """A fragment with a `key` attribute cannot use the `<>` shorthand."""
    attributes: list[JsxAttribute] = field(default_factory=list)


@dataclass(slots=True)
class Unwrapped(CodeNode):
    """An element whose source wrapper on `lines` has no counterpart in the output."""

    element: Element | Fragment | Unwrapped
    lines: Lines


@dataclass(slots=True)
class Expression(CodeNode):
    """An expression container, `{code}`."""

    code: Code


@dataclass(slots=True)
class Text(CodeNode):
    parts: list[str | Expression]
    """Unescaped text and interpolations."""
    lines: Lines | None = None
    """None for a space between two tags."""
    is_preformatted: bool = False


@dataclass(slots=True)
class Comment(CodeNode):
    text: str
    lines: Lines


type JsxChild = Element | Fragment | Unwrapped | Expression | Text | Comment


@dataclass(slots=True)
class Operand(CodeNode):
    """`children` as one JavaScript expression that is safe as an operand."""

    children: list[JsxChild]


@dataclass(slots=True)
class Branch:
    test: Code
    consequent: Code
    lines: Lines


@dataclass(slots=True)
class Conditional(CodeNode):
    """A chain of `test ? consequent : ...` that ends in `alternate`."""

    branches: list[Branch]
    alternate: Code


@dataclass(slots=True)
class LogicalAnd(CodeNode):
    branch: Branch


@dataclass(slots=True)
class ArrowFunction(CodeNode):
    parameters: str
    """With parentheses."""
    body: Code
    lines: Lines


@dataclass(slots=True)
class Loop(CodeNode):
    """The call `function(iterable, callback)`."""

    function: str
    iterable: Code
    callback: ArrowFunction
