"""A directive that the app or a library defines. The runtime calls its hooks from a ref."""

from v2r.compiler.analyze.attributes import find_directive_mapping, is_app_directive
from v2r.compiler.analyze.hosted_tags import find_registering_package
from v2r.compiler.emit.template.context import TemplateContext
from v2r.compiler.emit.template.opening_tag import OpeningTag
from v2r.compiler.names import format_key, to_literal, to_pascal_case
from v2r.lang_vue2.parse.template_tags import Directive
from v2r.lang_vue2.script.options import to_camel_case


def add_custom_directive(opening: OpeningTag, directive: Directive) -> None:
    template, expressions = opening.template, opening.expressions
    definition = _emit_definition(template, directive)
    if definition is None:
        return
    binding = [f"value: {expressions.emit_expression(directive.value, directive.line)}"] if directive.value else []
    if directive.is_dynamic:
        binding.append(f"arg: {expressions.emit_expression(directive.name, directive.line)}")
    elif directive.name:
        binding.append(f"arg: {to_literal(directive.name)}")
    if directive.modifiers:
        binding.append("modifiers: { " + ", ".join(f"{format_key(name)}: true" for name in directive.modifiers) + " }")
    if directive.value and template.project.usage.reads_binding_expression:
        binding.append(f"expression: {to_literal(directive.value)}")
    arguments = [template.scope.emit_instance(), definition, *(["{ " + ", ".join(binding) + " }"] if binding else [])]
    opening.element_refs.append(template.call_helper("directive", *arguments))


def _emit_definition(template: TemplateContext, directive: Directive) -> str | None:
    """Return the directive's hooks or its registered name, or None if it is dropped."""
    project, component, name = template.project, template.scope.component, directive.kind
    variable, setup = f"v{to_pascal_case(name)}", component.script_setup
    if template.scope.is_module_binding(variable) or (setup and variable in setup.bindings):
        return template.expressions.emit_expression(variable, directive.line)
    if (export := find_directive_mapping(project, component, name)) is not None:
        template.report.count_mapping_use(f"directive:{name}")
        if export.drop:
            template.drop_directive(directive, export.drop)
            return None
        if export.gap:
            return template.emit_gap("unsupported-by-target", f"{name}: {export.gap}", directive.line)
        imports = template.scope.context.imports
        return imports.add_mapped_export(export, to_camel_case(name)) if export.module else to_literal(name)
    is_registered = project.usage.is_registered("directive", name, component.has_inherited_members)
    if is_registered or is_app_directive(project, component, name):
        return to_literal(name)
    for package in project.layout.hosted_packages.values():
        if specifier := package.auto_imports.get(("directive", export_name := to_pascal_case(name))):
            return template.scope.context.imports.add_import(specifier, export_name, export_name)
    is_dropped = ("unmapped-directive", name) in project.mappings.dropped
    if not project.has_unmapped_plugins or (find_registering_package(project, name) and not is_dropped):
        return to_literal(name)
    return template.emit_gap("unmapped-directive", name, directive.line)
