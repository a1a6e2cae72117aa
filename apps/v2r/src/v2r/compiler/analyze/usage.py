"""Collects `Usage` from the syntax trees of all files of an app."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from v2r.compiler.analyze import script_facts
from v2r.compiler.analyze.code_index import CodeIndex
from v2r.compiler.analyze.source_file import SourceFile, SourceFiles
from v2r.compiler.analyze.stylesheets import remove_css_comments
from v2r.compiler.analyze.tokens import get_accessed_member, get_call, get_reference, has_match
from v2r.compiler.analyze.usage_facts import Usage
from v2r.compiler.names import get_name_from_path, normalize_name
from v2r.core.errors import TranslationError, UserError
from v2r.lang_vue2.parse.syntax import get_callee_text, get_entries, get_text
from v2r.lang_vue2.parse.template_tags import Tag
from v2r.lang_vue2.project.app import SCRIPT_EXTENSIONS, STYLE_EXTENSIONS, SourceApp
from v2r.lang_vue2.script.options import to_camel_case
from v2r.toolchain.node_tools import get_package_name

_REFERENCED_TAG = re.compile(r"""<([A-Za-z][\w-]*)(?=\s)(?:"[^"]*"|'[^']*'|[^<>"'])*?(?:[\s:]ref=|[@:]hook:)""")
# A property path in a string, as `$watch` and lodash's `get` take it.
_CHILDREN_PATH = re.compile(rb"""['"`]\$children\b""")
_PARENT_PATH = re.compile(rb"""['"`]\$parent\b""")


def analyze_usage(app: SourceApp, paths: Iterable[str], sources: SourceFiles | None = None) -> Usage:
    """`sources` keeps the parsed files for the caller."""
    collector, sources = _UsageCollector(app), SourceFiles(app) if sources is None else sources
    for path in paths:
        try:
            if path.endswith((*STYLE_EXTENSIONS, ".vue")) and app.whitespace == "preserve":
                source = sources[path]
                for css in [block.content for block in source.blocks.styles] if source.is_sfc else [source.text]:
                    collector.usage.styles.add_sheet(remove_css_comments(css))
            if path.endswith((*SCRIPT_EXTENSIONS, ".vue")):
                collector.add_file(sources[path])
        except TranslationError, RecursionError:
            pass  # Translating the file reports the same error as a gap.
        except UserError:
            raise
        except Exception:
            # One bad file must not stop the others, but they can no longer rely on what it does not do.
            collector.usage.any_instance_escapes = f"{path} has code that could not be analysed"
        sources.discard_excess()
    return collector.finish_usage()


class _UsageCollector:
    def __init__(self, app: SourceApp) -> None:
        self._app, self.usage = app, Usage()
        self._tag_names: dict[str, set[str]] = defaultdict(set)
        """By file, the normalised names that a tag for its component may have."""
        self._referenced_tags: set[str] = set()
        """The normalised names of tags that have a `ref` or listen for a lifecycle hook."""
        self._kinds_with_computed_names: set[str] = set()
        self._possibly_kept_alive: set[str] = set()
        self._plain_children: set[str] = set()
        self._reads_name_option = self._keeps_alive_by_name = False

    def add_file(self, source: SourceFile) -> None:
        usage, index = self.usage, source.index
        imported_files = self._add_imports(source)
        self._add_tag_names(source, imported_files)
        self._add_registrations(source, imported_files)
        self._add_escapes(source, imported_files)
        self._add_name_reads(source, imported_files)
        for tag in index.tags:
            if events := set(_iter_irregular_events(tag)):
                usage.event_spellings.setdefault(normalize_name(tag.name), set()).update(events)
        usage.instance_globals.update(script_facts.iter_instance_globals(index))
        usage.key_codes |= script_facts.read_key_codes(index)
        usage.dom.add_script(index)
        usage.uses_parent |= _mentions(source, "$parent") or has_match(index.script, _PARENT_PATH)
        usage.reads_binding_expression |= any(index.find_script_tokens("expression"))
        if _mentions(source, "$attrs"):
            usage.files_reading_attrs.add(source.path)

    def _add_imports(self, source: SourceFile) -> dict[str, str]:
        """Return the app's files whose default export `source` imports, by local name."""
        app, imported_files = self._app, {}
        for local, specifier in script_facts.iter_imports(source.index):
            file = app.resolve_import(source.path, specifier)
            if file and local:
                imported_files[local] = file
            # A single `.vue` file of a package is no plug-in.
            elif not file and not app.is_local(specifier) and app.is_vue_only(specifier) and specifier[-4:] != ".vue":
                self.usage.packages.add(get_package_name(specifier))
        return imported_files

    def _add_tag_names(self, source: SourceFile, imported_files: dict[str, str]) -> None:
        names = [get_name_from_path(source.path), *script_facts.iter_component_names(source.index)]
        self._tag_names[source.path].update(map(normalize_name, names))
        for local, file in imported_files.items():
            self._tag_names[file].add(normalize_name(local))
        for table in script_facts.iter_option_values(source.index, "components"):
            for name, value in get_entries(table).items():
                if value.type == "identifier":
                    self._tag_names[imported_files.get(get_text(value), source.path)].add(normalize_name(name))

    def _add_registrations(self, source: SourceFile, imported_files: dict[str, str]) -> None:
        usage, kinds = self.usage, set()
        for kind, name, variable in script_facts.iter_registrations(source.index):
            kinds.add(kind)
            if name is None:
                self._kinds_with_computed_names.add(kind)
                continue
            usage.registered_names[kind].add(key := normalize_name(name))
            usage.registered_spellings.add(name)
            if kind == "component":
                file = imported_files.get(variable)
                usage.component_files[key] = file if usage.component_files.get(key, file) == file else None
                origin = script_facts.find_import_origin(source.index, variable)
                usage.component_imports[key] = origin if usage.component_imports.get(key, origin) == origin else None
        for kind in ("directive", "filter"):
            has_option = any(script_facts.iter_option_values(source.index, f"{kind}s"))
            if has_option or kind in kinds or kind in source.path.lower():
                words = (*re.findall(r"[\w-]+", source.path), *script_facts.iter_words(source.index))
                usage.inheritable_names[kind].update(map(normalize_name, words))

    def _add_escapes(self, source: SourceFile, imported_files: dict[str, str]) -> None:
        usage, index = self.usage, source.index
        tags = [*(tag.name for tag in index.tags if _is_referenced(tag)), *script_facts.iter_jsx_ref_tags(index)]
        tags += (name for markup in source.iter_unparsed_markup() for name in _REFERENCED_TAG.findall(markup))
        referenced_tags = set(map(normalize_name, tags))
        self._referenced_tags |= referenced_tags
        usage.inherited_files.update(
            file for local, file in imported_files.items() if script_facts.is_inherited(index, local)
        )
        if (
            "component" in referenced_tags
            or _calls(index, "extend", ".extend")
            or _mentions(source, "componentInstance")
        ):
            usage.escaping_files.update(imported_files.values())
        if _calls(index, "mixin", "ue.mixin"):
            usage.has_global_mixins, usage.any_instance_escapes = True, f"{source.path} installs a global mixin"
        elif _mentions(source, "$children") or has_match(index.script, _CHILDREN_PATH):
            usage.any_instance_escapes = f"{source.path} uses $children"
        elif "routerview" in referenced_tags:
            usage.any_instance_escapes = f"{source.path} holds a ref to <router-view>"

    def _add_name_reads(self, source: SourceFile, imported_files: dict[str, str]) -> None:
        index = source.index
        self._reads_name_option |= _reads_name_of(source, "$options")
        self._keeps_alive_by_name |= any(use.name in ("include", "exclude") for use in index.directives)
        self.usage.files_known_by_name.update(
            file for local, file in imported_files.items() if _reads_name_of(source, local)
        )
        keeps_alive = any(normalize_name(tag.name) == "keepalive" for tag in index.tags)
        is_plain_parent = source.is_sfc and not (keeps_alive or _mentions(source, "keep-alive", "KeepAlive"))
        (self._plain_children if is_plain_parent else self._possibly_kept_alive).update(imported_files.values())

    def finish_usage(self) -> Usage:
        usage, tag_names = self.usage, self._tag_names
        if self._reads_name_option or "component" in self._kinds_with_computed_names:
            usage.files_known_by_name |= tag_names.keys()
        elif self._keeps_alive_by_name:
            usage.files_known_by_name |= tag_names.keys() - (self._plain_children - self._possibly_kept_alive)
        usage.inheritable_names["component"] = set().union(*tag_names.values())
        for kind in self._kinds_with_computed_names:
            usage.registered_names[kind] |= usage.inheritable_names[kind]
        usage.escaping_files |= usage.inherited_files
        usage.escaping_files.update(path for path, names in tag_names.items() if names & self._referenced_tags)
        usage.escaping_files.update(filter(None, map(usage.component_files.get, self._referenced_tags)))
        return usage


def _iter_irregular_events(tag: Tag) -> Iterator[str]:
    for use in tag.directives:
        if use.kind == "bind" and "sync" in use.modifiers and use.name and not use.is_dynamic:
            yield f"update:{to_camel_case(use.name)}"
        elif use.kind == "on" and not use.is_dynamic and re.search(r"[^a-z-]", use.name):
            yield use.name


def _is_referenced(tag: Tag) -> bool:
    return any(use.name.startswith("hook:") if use.kind == "on" else use.name == "ref" for use in tag.directives)


def _mentions(source: SourceFile, *names: str) -> bool:
    return any(source.index.find_tokens(name) for name in names)


def _calls(index: CodeIndex, method: str, callee_suffix: str) -> bool:
    calls = filter(None, map(get_call, index.find_script_tokens(method)))
    return any(get_callee_text(call).endswith(callee_suffix) for call in calls)


def _reads_name_of(source: SourceFile, variable: str) -> bool:
    members = map(get_accessed_member, map(get_reference, source.index.find_tokens(variable)))
    return any(member is not None and member[1] == "name" for member in members)
