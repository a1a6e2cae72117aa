"""Filters: `{{ price | currency }}`."""

from v2r.compiler.analyze.hosted_tags import find_registering_package
from v2r.compiler.emit.scope import Scope
from v2r.compiler.names import format_access
from v2r.core.errors import TranslationError
from v2r.lang_vue2.script.options import to_camel_case


class FilterEmitter:
    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self.table_name = ""
        """The module constant for the component's local filters; "" until the template uses one."""

    def emit_filter(self, name: str, line: int) -> str:
        """Return the function to call, or "" for an unknown filter, which Vue skips."""
        context, component = self._scope.context, self._scope.component
        usage, has_mixins = context.project.usage, component.has_inherited_members
        if local := next((spelling for spelling in (name, to_camel_case(name)) if spelling in component.filters), None):
            self.table_name = self.table_name or context.names.declare_name("filters")
            return self.table_name + format_access(local)
        is_registered = usage.is_registered("filter", name, has_mixins) or find_registering_package(
            context.project, name
        )
        if not is_registered and "filters" not in component.spreads:
            if context.project.has_unmapped_plugins:
                return context.emit_gap(TranslationError("unmapped-filter", name, line))
            if not usage.registered_names["filter"] and not has_mixins:
                return ""
        access = format_access(name if name in usage.registered_spellings else to_camel_case(name))
        if has_mixins or usage.has_global_mixins:
            return f"{self._scope.emit_instance()}.$options.filters{access}"
        return f"{context.imports.add_helper('app')}.filters{access}"
