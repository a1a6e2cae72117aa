"""The directives that the compiler translates itself. The module `show.py` translates `v-show`.

Adding a module here adds a directive. Analysis counts its value and its dynamic argument as read during rendering.
"""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Protocol, cast

from v2r.compiler.emit.template.opening_tag import ComponentTag, ElementTag
from v2r.lang_vue2.parse.template_tags import Directive, Tag


class DirectiveModule(Protocol):
    def emit_on_element(self, opening: ElementTag, directive: Directive) -> None: ...

    def emit_on_component(self, opening: ComponentTag, directive: Directive) -> None: ...


@cache
def load_modules() -> dict[str, DirectiveModule]:
    """Return the modules by directive name, without `v-`. An underscore in a file's name is a dash."""
    names = (module.name for module in iter_modules(__path__))
    return {name.replace("_", "-"): cast(DirectiveModule, import_module(f"{__name__}.{name}")) for name in names}


def find_module(directive: Directive) -> DirectiveModule | None:
    """A static attribute is translated by the module of `v-bind`. Return None for a custom directive."""
    return load_modules().get("bind" if directive.kind == "static" else directive.kind)


def sort_directives(tag: Tag, is_model_first: bool) -> list[Directive]:
    """Return the directives in source order, but with `v-model` first or last. Vue uses only one `v-model`."""
    model = tag.find_directive("model")
    if model is None:
        return tag.directives
    others = [directive for directive in tag.directives if directive.kind != "model"]
    return [model, *others] if is_model_first else [*others, model]
