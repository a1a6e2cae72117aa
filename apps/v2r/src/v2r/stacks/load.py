"""Loads the knowledge layers into the `Mappings` that the compiler applies."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from pydantic import ValidationError

from knowledge import Entry, KnowledgeBase, Layer, Sources, describe_validation_error
from v2r.core.errors import UserError
from v2r.stacks.catalog import BASE_STACK, find_shipped_stacks, get_stack_lineage, load_shipped_stacks
from v2r.stacks.grounding import GroundingCheck, list_exports
from v2r.stacks.mapping import Mappings, Rule
from v2r.stacks.payload import MEMBERS, SCHEMAS, add_rule, expand_wildcard_components, read_payload
from v2r.stacks.sources import EvidenceSources, find_evidence_package
from v2r.toolchain.node_tools import get_package_name


def choose_stack(dependencies: Iterable[str] | Mapping[str, str]) -> str:
    """Return the shipped stack that replaces one of `dependencies`, or else `BASE_STACK`.

    If `dependencies` has versions, a major version before the one that a stack describes does not select that stack.
    """
    versions = dependencies if isinstance(dependencies, Mapping) else dict.fromkeys(dependencies, "")
    for stack in load_shipped_stacks():
        for name in versions.keys() & stack.chosen_by:
            major = re.match(r"[\^~=v]?(\d+)", versions[name])
            if not (major and stack.release) or int(major[1]) >= int(stack.release.partition(".")[0]):
                return stack.name
    return BASE_STACK


def open_knowledge(
    stack: str, home: Path | None = None, project: str | None = None, fact_sources: Sequence[Path] = ()
) -> KnowledgeBase:
    layers = [Layer("shipped", shipped.directory / "entries", published=True) for shipped in find_shipped_stacks(stack)]
    if home is not None:
        layers.append(Layer("home", home / "knowledge"))
        if project is not None:
            layers.append(Layer("project", home / "projects" / project / "knowledge"))
    sources = EvidenceSources(fact_sources)
    return KnowledgeBase(layers, sources, GroundingCheck(sources))


def load_mappings(
    stack: str, home: Path | None = None, project: str | None = None, fact_sources: Sequence[Path] = ()
) -> Mappings:
    """Return the admitted mappings of `stack`. A learnt entry is admitted only if `fact_sources` has its evidence."""
    knowledge = open_knowledge(stack, home, project, fact_sources)
    view = knowledge.view(*get_stack_lineage(stack))
    if view.unreadable:
        raise UserError("\n".join(map(str, view.unreadable)), "Correct each knowledge file, or remove it.")
    mappings = Mappings()
    for shipped in find_shipped_stacks(stack):
        mappings.support |= shipped.read_support_files()
        mappings.packages |= shipped.read_packages()
    for key in sorted(view.effective, key=lambda key: (key.partition(":")[0] in MEMBERS, key)):
        record = view.effective[key]
        try:
            rule, extras = read_payload(key, record.entry.payload)
        except ValidationError as error:
            reason = describe_validation_error(SCHEMAS[key.partition(":")[0]], error)[1]
            raise UserError(f"{record.path}: {reason}", "Correct the entry.") from error
        add_rule(mappings, key, rule)
        if record.layer != "shipped":
            mappings.packages = _find_cited_packages(record.entry, rule, knowledge.sources) | mappings.packages
        mappings.support |= extras.support
        mappings.packages |= extras.packages
        if extras.releases:
            mappings.releases[key] = extras.releases
    expand_wildcard_components(mappings)
    return mappings


def _find_cited_packages(entry: Entry, rule: Rule, sources: Sources) -> dict[str, str]:
    """Return the version specifier of each package that `rule` imports and `entry` cites.

    A package in a fact source gets a `file:` specifier, because the public registry may have an unrelated one of that
    name.
    """
    imported = {get_package_name(export.module) for export in list_exports(rule)}
    packages = {}
    for cited in entry.evidence:
        name, directory = find_evidence_package(cited, sources)
        if name in imported and directory is not None:
            packages[name] = cited.version or f"file:{directory.as_posix()}"
    return packages
