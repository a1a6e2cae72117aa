"""Queries, checks, imports and exports the knowledge of a home or a project."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

from knowledge import (
    Entry,
    KnowledgeBase,
    KnowledgeError,
    Record,
    View,
    dump_yaml,
    find_rejection_reasons,
    parse_yaml,
    read_text,
)
from v2r.config.home import Home
from v2r.core.errors import UserError
from v2r.core.validation import suggest_match
from v2r.service.projects import list_projects, open_project
from v2r.service.tickets import resolve_stack
from v2r.stacks.catalog import BASE_STACK, get_stack_lineage, load_shipped_stacks, normalize_stack_name
from v2r.stacks.load import open_knowledge


class Bundle(BaseModel):
    """The file format of `v2r knowledge export`."""

    model_config = ConfigDict(extra="forbid")

    format: Literal[1] = 1
    entries: list[Entry]


@dataclass
class KnowledgeService:
    """Operations on the entries of `stacks` in `base`."""

    base: KnowledgeBase
    stacks: list[str]

    @property
    def is_one_lineage(self) -> bool:
        """Whether each stack extends the previous one, in which case the last entry of a key is effective."""
        return self.stacks == get_stack_lineage(self.stacks[-1])

    def load_view(self) -> View:
        return self.base.view(*self.stacks)

    def find_records(self, name: str) -> list[Record]:
        """Find records by key, or by the key without its `kind:` prefix. The most specific layer is last."""
        records = self.load_view().records
        matches = [record for record in records if name in (record.entry.key, record.entry.key.partition(":")[2])]
        if not matches:
            hint = suggest_match(name, [record.entry.key for record in records]) or "`v2r knowledge` lists them."
            raise UserError(f"There is no entry {name}.", hint)
        return matches

    def find_problems(self, shipped: bool) -> list[str]:
        """List damaged files, stale entries and conflicts. With `shipped`, also install and check shipped evidence."""
        view = self.load_view()
        problems = [str(error) for error in view.unreadable]
        for record in view.records:
            reasons = record.entry.reasons if record.entry.status == "stale" else []
            if shipped and record.layer == "shipped":
                reasons = find_rejection_reasons(record.entry, self.base.sources)
            problems += [f"{record.path}: {record.entry.key} is stale. {reason}" for reason in reasons]
        for conflict in view.conflicts:
            if conflict.winner is None:
                files = ", ".join(str(record.path) for record in conflict.records)
                problems.append(f"{conflict.key} is not effective, because these files disagree: {files}")
        return problems

    def import_entries(self, path: Path, layer: str) -> list[Entry]:
        """Import the entry or `Bundle` at `path` into `layer`. Admission runs again, whatever the stored status."""
        with _convert_knowledge_errors():
            text = read_text(path)
            is_bundle = any(line.startswith("entries:") for line in text.splitlines())
            entries = parse_yaml(Bundle, text, path).entries if is_bundle else [parse_yaml(Entry, text, path)]
            evaluated = [
                self.base.judge(e.model_copy(update={"stack": normalize_stack_name(e.stack)})) for e in entries
            ]
            return [self.base.submit(entry, layer) if entry.status == "admitted" else entry for entry in evaluated]

    def export_entries(self) -> str:
        """Serialise the effective learnt entries as a `Bundle`, without their history."""
        # One view per stack, since two stacks can have the same key.
        views = (self.base.view(stack).effective for stack in self.stacks)
        learnt = [record.entry for view in views for _, record in sorted(view.items()) if record.layer != "shipped"]
        excluded_fields = {"history", "candidate", "revision", "status"}
        entries = [
            {"stack": e.stack, "key": e.key} | e.model_dump(exclude=excluded_fields, exclude_defaults=True)
            for e in learnt
        ]
        return dump_yaml({"format": 1, "entries": entries})

    def admit_entry(self, name: str) -> Entry:
        record = self._get_learnt_record(name)
        with _convert_knowledge_errors():
            return self.base.admit(record.entry.stack, record.entry.key, record.layer)

    def reject_entry(self, name: str, reason: str) -> Entry:
        record = self._get_learnt_record(name)
        with _convert_knowledge_errors():
            return self.base.reject(record.entry.stack, record.entry.key, record.layer, reason)

    def _get_learnt_record(self, name: str) -> Record:
        learnt = [record for record in self.find_records(name) if record.layer != "shipped"]
        if not learnt:
            raise UserError(f"{name} ships with V2R, and can't be changed.", "Override it with `v2r knowledge add`.")
        if len({record.entry.key for record in learnt}) > 1:
            raise UserError(f"Several entries match {name}.", f"Give the whole key, such as {learnt[0].entry.key}.")
        if len(stacks := sorted({record.entry.stack for record in learnt})) > 1 and not self.is_one_lineage:
            raise UserError(f"Several stacks have {name}.", f"Name one with --stack: {', '.join(stacks)}.")
        return learnt[-1]


def open_knowledge_service(
    project: str | None, home: Path | None, stack: str | None = None, fact_sources: Sequence[Path] = ()
) -> KnowledgeService:
    """Open the knowledge of `project`. Without one, open all stacks with the fact sources of all projects."""
    resolved_home = Home.find(home)
    for directory in fact_sources:
        if not directory.is_dir():
            raise UserError(f"The fact source {directory} is not a directory.", "Check the path.")
    if project is not None or (stack is None and len(resolved_home.list_project_names()) == 1):
        resolved_project = open_project(name=project, home=home)
        selected_stack = stack or resolve_stack(resolved_project)
        directories = [*resolved_project.profile.fact_sources, *fact_sources]
        return KnowledgeService(
            open_knowledge(selected_stack, resolved_home.root, resolved_project.name, directories),
            get_stack_lineage(selected_stack),
        )
    directories = [
        *fact_sources,
        *(directory for saved in list_projects(resolved_home) for directory in saved.profile.fact_sources),
    ]
    if stack is not None:
        return KnowledgeService(open_knowledge(stack, resolved_home.root, None, directories), get_stack_lineage(stack))
    names = [BASE_STACK, *(shipped.name for shipped in load_shipped_stacks())]
    base = open_knowledge(BASE_STACK, resolved_home.root, None, directories)
    learnt = sorted({entry.stack for layer in base.layers for _, entry in layer.read_entries()[0]})
    base.layers[:0] = [layer for name in names for layer in open_knowledge(name).layers]
    return KnowledgeService(base, list(dict.fromkeys([*names, *learnt])))


@contextmanager
def _convert_knowledge_errors() -> Iterator[None]:
    try:
        yield
    except KnowledgeError as error:
        raise UserError(str(error)) from error
