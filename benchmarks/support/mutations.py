"""Lists the faults that can be injected into one file of a migrated app."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from benchmarks.support.widget_mutations import list_widget_changes
from tree_sitter import Node

from v2r.lang_vue2.parse import syntax

_CLEAN_UP = re.compile(r"clear(Timeout|Interval)|removeEventListener|\$off")
_WRITE = re.compile(r"(\.(push|splice|pop|shift|sort|reverse)|^(set[A-Z]\w*|set|remove|del))$")
_REQUEST = re.compile(r"http\.(get|post|put|patch|delete)$")
_NEIGHBOURS = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}
_DECLARATION = re.compile(rb"(?<=[{;\s])[a-z-]+: [^;{}]+;")
_PAYLOAD_CALL = re.compile(r"(clipboard\.writeText|ocket\.send)$")


@dataclass(frozen=True)
class Fault:
    kind: str
    file: str
    line: int
    start: int
    end: int
    old: str
    new: str
    context: str
    """The text of its line, which identifies it when other lines move."""

    def __str__(self) -> str:
        old, new, context = (" ".join(text.split())[:70] for text in (self.old, self.new, self.context))
        return f"{self.kind}: {self.file}: {old} -> {new or 'nothing'} in {context}"


def list_faults(file: str, code: bytes) -> Iterator[Fault]:
    lines = code.decode(errors="replace").split("\n")

    def create_fault(kind: str, start: int, end: int, new: str) -> Fault:
        line = code.count(b"\n", 0, start) + 1
        return Fault(kind, file, line, start, end, code[start:end].decode(), new, lines[line - 1])

    if file.endswith("css"):
        yield from (create_fault("lost style", *match.span(), "") for match in _DECLARATION.finditer(code))
    elif file.endswith((".tsx", ".ts", ".js")):
        for node in syntax.walk_tree(syntax.parse_script(code.decode())):
            for kind, part, new in (*_list_changes(node), *list_widget_changes(node)):
                yield create_fault(kind, part.start_byte, part.end_byte, new)


def _list_changes(node: Node) -> Iterator[tuple[str, Node, str]]:
    text = syntax.get_text(node)
    if node.type == "jsx_attribute":
        if re.match("on[A-Z]", text):
            yield "dropped handler", node, ""
        elif text.startswith(("className=", "style=")):
            yield "lost style", node, ""
    elif node.type == "jsx_self_closing_element" and re.match(
        r"<(input|textarea)\b(?!.*\b(key|type)=)", text, re.DOTALL
    ):
        if "bind" in text:
            name = syntax.get_field(node, "name")
            yield "lost focus", name, f"{syntax.get_text(name)} key={{Math.random()}}"
    elif node.type in ("if_statement", "ternary_expression"):
        condition = syntax.get_field(node, "condition")
        yield "inverted condition", condition, f"(!({syntax.get_text(condition)}))"
        branches = [
            syntax.get_field(node, part) for part in ("consequence", "alternative") if node.type != "if_statement"
        ]
        for branch in (branch for branch in branches if branch.type == "string"):
            yield "wrong branch value", branch, "'other'"
    elif node.type == "new_expression" and text.startswith("new Blob(["):
        yield (
            "wrong payload",
            syntax.get_arguments(node)[0],
            f"[...{syntax.get_text(syntax.get_arguments(node)[0])}, ' ']",
        )
    elif node.type == "binary_expression":
        yield from _list_operation_changes(node)
    elif node.type == "update_expression" and text.endswith("++"):
        yield "off by one", node, f"({text[:-2]} += 2)"
    elif node.type == "call_expression":
        yield from _list_call_changes(node)
    elif node.type in ("assignment_expression", "augmented_assignment_expression"):
        yield "stale state", node, "void 0"


def _list_operation_changes(node: Node) -> Iterator[tuple[str, Node, str]]:
    left, operator, right = (syntax.get_field(node, part) for part in ("left", "operator", "right"))
    if syntax.get_text(operator) in _NEIGHBOURS:
        yield "off by one", operator, _NEIGHBOURS[syntax.get_text(operator)]
    elif syntax.get_text(operator) == "&&" and node.parent and node.parent.type == "jsx_expression":
        yield "inverted condition", left, f"!({syntax.get_text(left)})"
    if right.type == "number":
        yield "off by one", right, f"({syntax.get_text(right)} + 1)"


def _list_call_changes(call: Node) -> Iterator[tuple[str, Node, str]]:
    callee, arguments = syntax.get_callee_text(call), syntax.get_arguments(call)
    if callee.endswith((".focus", ".select")):
        yield "lost focus", call, "void 0"
    elif _PAYLOAD_CALL.search(callee):
        yield "wrong payload", arguments[0], f"{syntax.get_text(arguments[0])}.toUpperCase()"
    elif _CLEAN_UP.search(callee.rpartition("(")[2]):
        yield "missing clean-up", call, "void 0"
    elif _WRITE.search(callee):
        yield "stale state", call, "void 0"
    elif _REQUEST.search(callee):
        yield "wrong request", arguments[0], f"{syntax.get_text(arguments[0])} + '/old'"
        yield "wrong request", syntax.get_field(call, "function"), re.sub(r"\w+$", "delete", callee)
        for body in arguments[1:2]:
            yield "wrong request", body, f"{{ ...{syntax.get_text(body)}, draft: true }}"
