"""Sorts the children of a component's tag into its default content and its named or scoped slots."""

from typing import Literal

from v2r.lang_vue2.parse.markup import Comment, Text
from v2r.lang_vue2.parse.template_tags import Child, Tag

type SlotForm = Literal["static", "loop", "single", "conditional"]


def split_slot_content(tag: Tag, ignores_text: bool) -> tuple[list[Child], list[Tag]]:
    """Return the default content of the component `tag`, and the tags that fill its other slots."""
    children = [child for child in tag.children if not (ignores_text and isinstance(child, Text))]
    if (slot := tag.component_slot) is not None:
        return [], [
            Tag("template", tag.line, tag.open_end_line, tag.end_line, [], children, slot=slot, scope=slot.value)
        ]
    content = [child for child in children if not _fills_slot(child)]
    if all(map(is_blank, content)):
        content = [child for child in content if isinstance(child, Comment)]
    return content, [child for child in children if isinstance(child, Tag) and _fills_slot(child)]


def get_slot_name(tag: Tag) -> str | None:
    """Return None if the name is an expression."""
    slot = tag.slot
    if slot is None:
        return "default"
    if slot.is_dynamic or slot.kind == "bind":
        return None
    return (slot.name if slot.kind == "slot" else slot.value) or "default"


def get_slot_name_expression(tag: Tag) -> str | None:
    slot = tag.slot
    if slot is None or get_slot_name(tag) is not None:
        return None
    return slot.name if slot.is_dynamic else slot.value


def classify_slot(tag: Tag) -> SlotForm:
    """Return how `tag` fills its slot.

    `static`: as plain content. `single`: with one value that contains the tag's own loop and condition.
    `conditional`: its condition decides whether the slot exists. `loop`: each iteration gives a conditional slot.
    """
    name = get_slot_name(tag)
    if name is not None and all(other.scope is None and get_slot_name(other) == name for other in (tag, *tag.branches)):
        return "static"
    if tag.loop and (name is None or tag.name == "template"):
        return "loop"
    uses_v_slot = tag.slot is not None and tag.slot.kind == "slot"
    if tag.condition is None or (tag.scope is not None and not tag.branches and not uses_v_slot):
        return "single"
    return "conditional"


def is_blank(child: Child) -> bool:
    return isinstance(child, Comment) or (isinstance(child, Text) and child.parts == [" "])


def _fills_slot(child: Child) -> bool:
    if not isinstance(child, Tag):
        return False
    return any(tag.scope is not None or (tag.slot and tag.slot.value != "default") for tag in (child, *child.branches))
