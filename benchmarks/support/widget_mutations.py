"""Faults in the use of Element's adapters: a widget's meaning, and whether it can be read and used."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from v2r.lang_vue2.parse import syntax

_OTHER_SEVERITY = {"success": "warning", "warning": "success", "error": "success", "danger": "success", "primary": ""}
_NUMERIC_PROPS = {"Slider": "value", "Rate": "value", "Progress": "percentage", "Steps": "active", "Badge": "value"}
_SETTINGS = {"clearable", "closable", "pickerOptions", "valueFormat", "step", "status", "disabled", "rules", "max"}
_TEXT_WIDGETS = {"Button", "Tag", "Card", "Link"}
_WIDGETS = {*_TEXT_WIDGETS, *_NUMERIC_PROPS, "Alert", "DatePicker", "Input", "InputNumber", "Select", "Tabs", "Form"}
_OVERLAY = "<i style={{ position: 'absolute', inset: 0, zIndex: 5, background: '#fff' }} />"


def list_widget_changes(node: Node) -> Iterator[tuple[str, Node, str]]:
    """Yield the fault kind, the node to replace, and its replacement."""
    text = syntax.get_text(node)
    if node.type == "member_expression" and (call := re.fullmatch(r"(Message|Notification)\.(\w+)", text)):
        if call[2] in _OTHER_SEVERITY:
            yield "wrong severity", node, f"{call[1]}.{_OTHER_SEVERITY[call[2]]}"
    elif node.type == "pair" and (option := re.fullmatch(r"type: '(\w+)'", text)):
        if option[1] in _OTHER_SEVERITY:
            yield "wrong severity", node, f"type: '{_OTHER_SEVERITY[option[1]]}'"
    elif node.type == "pair" and text.startswith(("onPick:", "disabledDate:", "shortcuts:")):
        yield "lost setting", node, f"unused_{text}"
    elif node.type in ("jsx_opening_element", "jsx_self_closing_element") and (
        name := node.child_by_field_name("name")
    ):
        for attribute in node.children_by_field_name("attribute"):
            yield from _list_prop_changes(syntax.get_text(name), attribute)
        if "style=" not in text:
            yield from _list_style_changes(name)
    elif node.type == "jsx_element" and re.match(r"<Button\b", text):
        wrapper = "<span style={{ position: 'relative', display: 'inline-block' }}>"
        yield "covered", node, f"{wrapper}{text}{_OVERLAY}</span>"


def _list_prop_changes(widget: str, attribute: Node) -> Iterator[tuple[str, Node, str]]:
    prop, _, value = syntax.get_text(attribute).partition("=")
    if widget in _WIDGETS and prop == "type" and value.strip('"') in _OTHER_SEVERITY:
        yield "wrong severity", attribute, f'type="{_OTHER_SEVERITY[value.strip('"')]}"'
    elif _NUMERIC_PROPS.get(widget) == prop and value.startswith("{"):
        yield "wrong widget value", attribute, f"{prop}={{({value[1:-1]}) - 1}}"
    elif widget in ("Tooltip", "Popover") and prop == "content":
        yield "wrong tooltip", attribute, 'content="Other text"'
    elif widget in _WIDGETS and prop in _SETTINGS:
        yield "lost setting", attribute, ""


def _list_style_changes(name: Node) -> Iterator[tuple[str, Node, str]]:
    widget = syntax.get_text(name)
    if widget in _TEXT_WIDGETS:
        yield "unreadable", name, f"{widget} style={{{{ color: '#fff', background: '#fff' }}}}"
    if widget in ("Card", "Alert", "Row", "Menu", "Table", "Tabs"):
        yield "clipped", name, f"{widget} style={{{{ maxWidth: 24, overflow: 'hidden' }}}}"
    if widget == "Col":
        yield "stacked", name, f"{widget} style={{{{ flex: '0 0 100%', width: '100%', maxWidth: '100%' }}}}"
    elif widget == "Button":
        yield "stacked", name, f"{widget} style={{{{ display: 'flex' }}}}"
