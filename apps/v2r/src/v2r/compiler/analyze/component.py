"""Analyses one component, and chooses the backend that emits it."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from v2r.compiler.analyze.code_index import CodeIndex
from v2r.compiler.analyze.effects import Effect, EffectCollector
from v2r.compiler.analyze.hooks_effects import ComponentEffects, iter_effect_obstacles
from v2r.compiler.analyze.hooks_options import iter_option_obstacles, iter_usage_obstacles
from v2r.compiler.analyze.members import MemberTable
from v2r.compiler.analyze.module import ModuleAnalysis
from v2r.compiler.analyze.mount_markup import find_mount_markup
from v2r.compiler.analyze.source_file import parse_inline_template
from v2r.compiler.analyze.state_types import StateTypes
from v2r.compiler.analyze.tags import TagResolver
from v2r.compiler.analyze.template_effects import TemplateVisitor
from v2r.compiler.analyze.tokens import get_reference
from v2r.core.errors import TranslationError
from v2r.lang_vue2.parse.syntax import get_field, get_line, get_string_value, get_text
from v2r.lang_vue2.parse.template_tags import Child, Tag
from v2r.lang_vue2.script.component import Component
from v2r.lang_vue2.script.options import get_parameters

type BackendName = Literal["hooks", "functional", "model"]
_TEMPLATE_CONTAINER = re.compile(r"^<(script|template)\b[^>]*>(.*)</\1\s*>$")


class BackendChoice(NamedTuple):
    name: BackendName
    reason: str


@dataclass(frozen=True)
class BlockFacts:
    """What the style and custom blocks of a `.vue` file add to its main component."""

    style_expressions: Collection[str] = ()
    """The arguments of `v-bind()` in its styles."""
    has_options: bool = False


class ComponentAnalysis:
    """`blocks` is given for the main component of a `.vue` file. `compiled_directives` need no instance."""

    def __init__(
        self,
        module: ModuleAnalysis,
        component: Component,
        blocks: BlockFacts | None,
        compiled_directives: Collection[str],
    ) -> None:
        self.module, self.project, self.component = module, module.project, component
        self._blocks, self._compiled_directives = blocks, compiled_directives
        self.is_main = blocks is not None
        block_template = module.source.template if self.is_main else None
        self.template = block_template if block_template is not None else _read_inline_template(module, component)
        is_indexed = self.template is None or self.template is block_template
        self.index = module.index if is_indexed else CodeIndex(module.script.root, self.template or [])
        self.members = MemberTable(component)
        self.types = StateTypes(self.index, component)
        self.tags = TagResolver(module, component, self.is_main)
        self.backend = self._choose_backend()

    @property
    def is_mixin(self) -> bool:
        return not self.is_main and self.template is None and self.component.render is None

    @property
    def has_generated_render(self) -> bool:
        """Whether the file has a render function from Vue's template compiler, which reads `_self._c`."""
        members = map(get_reference, self.index.find_script_tokens("_c"))
        return any(get_text(member).endswith("._self._c") for member in members)

    @cached_property
    def effects(self) -> ComponentEffects:
        visitor = TemplateVisitor(self.project, self.component, self.tags, self._compiled_directives)
        visitor.visit_children([child for child in self.template or () if isinstance(child, Tag)][:1])
        for expression in self._blocks.style_expressions if self._blocks else ():
            visitor.visit_code(expression)
        functions = {getter.name: getter.get for getter in self.component.getters if getter.get}
        functions |= {method.name: method.value for method in self.component.methods}
        effects: dict[str, list[Effect]] = {name: [] for name in functions}
        for name, function in functions.items():
            if function.child_by_field_name("body") and function.type != "arrow_function":
                for node in (*get_parameters(function), get_field(function, "body")):
                    EffectCollector(self.project, effects[name]).visit_node(node)
        return ComponentEffects(visitor.result, effects)

    def _choose_backend(self) -> BackendChoice:
        if self.component.functional:
            return BackendChoice("functional", "it is a functional component")
        if obstacle := next(self._iter_hooks_obstacles(), None):
            return BackendChoice("model", obstacle)
        return BackendChoice("hooks", "no code can observe that its state is a snapshot")

    def _iter_hooks_obstacles(self) -> Iterator[str]:
        """Yield the reasons why the component cannot be a function with hooks, the cheapest checks first."""
        if self._blocks is None:
            yield "it is not the main component of a .vue file"
        elif self._blocks.has_options:
            yield "a custom block adds options to it"
        if self.template is None:
            yield "it has no template"
        yield from iter_usage_obstacles(self.module, self.component)
        yield from iter_option_obstacles(self.module, self.component)
        yield from iter_effect_obstacles(self.module, self.members, self.effects)


def _read_inline_template(module: ModuleAnalysis, component: Component) -> list[Child] | None:
    """Read the `template` option, or else the element of the HTML page that a root without a view is mounted on."""
    has_view = component.render is not None or component.setup is not None or component.mixins
    node = component.template or (None if has_view else component.mount_target)
    if node is None:
        return None
    source = get_string_value(node)
    if source is not None and (source.startswith("#") or component.template is None):
        markup = find_mount_markup(module.project.app, module.path, source)
        # All of the markup maps to this one line of the script.
        source = markup and _TEMPLATE_CONTAINER.sub(r"\2", markup.replace("\n", " "))
    if source is None:
        raise TranslationError("runtime-template", get_text(node)[:40], get_line(node))
    return parse_inline_template(source, get_line(node))
