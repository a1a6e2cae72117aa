"""V2R's admission check for knowledge entries: the cited lines must contain the names that the mapping uses.

Without it, any valid but unrelated evidence would admit an invented mapping.
"""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass

from pydantic import ValidationError

from knowledge import Entry, Evidence, Sources, describe_validation_error
from v2r.stacks.catalog import find_shipped_stacks
from v2r.stacks.mapping import ComponentMapping, EventRule, Export, ImportMapping, PropRule, Rule, SlotRule
from v2r.stacks.payload import MEMBERS, SCHEMAS, read_payload
from v2r.stacks.sources import find_evidence_package
from v2r.toolchain.node_tools import get_package_name


@dataclass(frozen=True)
class GroundingCheck:
    sources: Sources

    def __call__(self, entry: Entry, cited: list[str]) -> Iterator[str]:
        kind, _, subject = entry.key.partition(":")
        if kind not in SCHEMAS or not subject or (kind in MEMBERS and ":" not in subject):
            yield f"The key {entry.key} is not like component:x-tag or prop:x-tag:size. Kinds: {', '.join(SCHEMAS)}."
            return
        try:
            rule, extras = read_payload(entry.key, entry.payload)
        except ValidationError as error:
            yield describe_validation_error(SCHEMAS[kind], error)[1]
            return
        name = subject.partition(":")[2] if kind in MEMBERS else subject
        evidence_text = "\n".join([*cited, *(f"{evidence.source}/{evidence.path}" for evidence in entry.evidence)])
        packages = {find_evidence_package(evidence, self.sources)[0] for evidence in entry.evidence}
        if not _mentions_name(evidence_text, name) and get_package_name(name) not in packages:
            yield f"No cited line or path mentions {name}. Cite where the old library defines it."
        if rule.drop or rule.gap:
            return
        if kind == "component" and "*" in name:
            return  # A wildcard entry has no module.
        exports = list_exports(rule)
        has_tags = isinstance(rule, ImportMapping) and (rule.tags or rule.names)
        if not (kind in MEMBERS or exports or has_tags) or not all(export.module for export in exports):
            yield "The mapping names no module to use instead."
            return
        # A .vue file is not evidence for the React library.
        target_texts = [text for text, evidence in zip(cited, entry.evidence, strict=True) if not _is_vue(evidence)]
        for module in sorted({export.module for export in exports}):
            if adapter := _find_adapter_source(module, entry.stack, extras.support):
                target_texts.append(adapter)
            elif not _is_module_cited(module, packages, evidence_text):
                yield f"No evidence lies in the module {module} or names it. Cite the file that it exports from."
        target_text = "\n".join(target_texts)
        if missing := sorted(
            {new for new in _list_target_names(kind, name, rule) if not _contains_identifier(target_text, new)}
        ):
            yield f"No cited line of the new library mentions {', '.join(missing)}. Cite where it defines each."


def _is_vue(evidence: Evidence) -> bool:
    return evidence.path.endswith(".vue")


def _find_adapter_source(module: str, stack: str, entry_support: dict[str, str]) -> str | None:
    """Return the text of the support file for a `module` of the form `~/ui/X`."""
    if not module.startswith("~/"):
        return None
    files = {
        path: text for shipped in find_shipped_stacks(stack) for path, text in shipped.read_support_files().items()
    } | entry_support
    return next((text for path, text in files.items() if posixpath.splitext(path)[0] == module[2:]), None)


def _is_module_cited(module: str, packages: set[str], cited: str) -> bool:
    if module.startswith(("~/", "@/")):
        return _contains_identifier(cited, posixpath.basename(module))
    return get_package_name(module) in packages or re.search(rf"""['"]{re.escape(module)}['"/]""", cited) is not None


def list_exports(rule: Rule) -> list[Export]:
    if isinstance(rule, ImportMapping):
        module_exports = [Export(module=rule.module)] if rule.module else []
        return module_exports + [export for export in rule.names.values() if not (export.drop or export.gap)]
    return [rule] if isinstance(rule, Export) else []


def _list_target_names(kind: str, name: str, rule: Rule) -> Iterator[str]:
    """Yield the names that the emitted code uses from the React library."""
    if rule.drop or rule.gap:
        return
    for export in list_exports(rule):
        yield from (part for part in export.export.split(".") if part != "default")
    if isinstance(rule, PropRule):
        yield rule.to or _to_camel_case(name)
    elif isinstance(rule, EventRule):
        yield rule.to or _to_camel_case(f"on-{name}")
    elif isinstance(rule, SlotRule):
        yield from [rule.to] if rule.to else []
    elif kind == "method":
        yield name
    elif isinstance(rule, ComponentMapping):
        yield from rule.fixed
        for member_kind in MEMBERS:
            for member, member_rule in getattr(rule, f"{member_kind}s").items():
                if "*" not in member:
                    yield from _list_target_names(member_kind, member, member_rule)


def _contains_identifier(text: str, name: str) -> bool:
    return re.search(rf"(?<![\w$]){re.escape(name)}(?![\w$])", text) is not None


def _mentions_name(text: str, name: str) -> bool:
    """Ignore case and separators, so that `acme-button` matches `AcmeButton`."""
    return re.search(r"[\W_]?".join(re.findall(r"[^\W_]+", name)), text, re.IGNORECASE) is not None


def _to_camel_case(name: str) -> str:
    return re.sub(r"[-:](\w)", lambda match: match[1].upper(), name)
