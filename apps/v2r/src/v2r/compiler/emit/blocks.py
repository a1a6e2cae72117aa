"""Statement lists, with each statement preceded by the declarations that its rewriting needs."""

from functools import partial

from tree_sitter import Node

from v2r.compiler.emit.rewriter import Rewriter
from v2r.compiler.jsx.code import Code, Concatenation, LineAnchor, concatenate
from v2r.lang_vue2.parse.syntax import get_line


def emit_statement(rewriter: Rewriter, statement: Node) -> Code:
    hoisted, code = rewriter.emit_with_hoisted(statement)
    return Concatenation(["\n", hoisted, LineAnchor(get_line(statement)), code]) if hoisted else code


def emit_block(rewriter: Rewriter, block: Node, prologue: Code = "", epilogue: Code = "") -> Code:
    statements = rewriter.splice_parts(block, partial(emit_statement, rewriter), inset=1)
    return concatenate(["{", prologue, *statements, epilogue, "}"])
