"""Vue's template compiler as a test oracle, and V2R's syntax tree in the same JSON shape."""

import json
import subprocess
from contextlib import contextmanager
from pathlib import Path

from v2r.core.executables import find_executable
from v2r.lang_vue2.parse.markup import Element, Interpolation, Text
from v2r.lang_vue2.parse.sfc import parse_sfc
from v2r.lang_vue2.parse.template_parser import parse_block
from v2r.toolchain.node_tools import install_toolset


@contextmanager
def start_vue_compiler():
    script = install_toolset(Path(__file__).with_name("vue_compiler_tool")) / "tree.js"
    with subprocess.Popen([find_executable("node"), script], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:

        def compile_template(component, whitespace):
            process.stdin.write(json.dumps([component, whitespace]).encode() + b"\n")
            process.stdin.flush()
            return json.loads(process.stdout.readline())

        yield compile_template


def parse_with_v2r(component, whitespace):
    block = parse_sfc(component).template
    return {"content": block.content, "tree": _serialize_nodes(parse_block(block, whitespace))}


def _serialize_nodes(nodes):
    serialized = []
    for node in nodes:
        if isinstance(node, Element):
            attrs = {attribute.name: attribute.value or "" for attribute in node.attrs}
            serialized.append({"tag": node.tag, "attrs": attrs, "children": _serialize_nodes(node.children)})
        elif isinstance(node, Text):
            serialized.append({"text": [[p.expression] if isinstance(p, Interpolation) else p for p in node.parts]})
    return serialized
