"""Imports the component of a resolved tag that is not local to one template."""

from v2r.compiler.analyze.tags import ResolvedTag
from v2r.compiler.emit.context import ModuleContext
from v2r.compiler.names import to_pascal_case


def emit_shared_reference(context: ModuleContext, tag: ResolvedTag) -> str:
    """Return the expression for a global, built-in, mapped or hosted component, and "" for any other kind of tag."""
    project = context.project
    if tag.applied_mapping:
        context.report.count_mapping_use(f"component:{tag.applied_mapping}")
    if tag.mapping is not None:
        return context.imports.add_mapped_export(tag.mapping, to_pascal_case(tag.name))
    if tag.hosted is not None:
        context.report.result.hosted_components.add(tag.hosted)
        module = project.layout.hosted_packages[tag.hosted.package].module
        return context.imports.add_import(f"~/{module}", tag.hosted.export, to_pascal_case(tag.name))
    if tag.kind == "global" and tag.file is not None:
        suffix = project.get_output_suffix(tag.file)
        specifier = project.layout.get_specifier(context.module.path, tag.file, "@/global", suffix)
        return context.imports.add_import(specifier, "default", to_pascal_case(tag.name))
    return context.imports.add_helper(tag.name) if tag.kind == "built_in" else ""
