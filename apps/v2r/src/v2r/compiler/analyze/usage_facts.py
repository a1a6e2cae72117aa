"""What the files of an app say about each other. Each fact errs towards "may be used", which is the safe side."""

from dataclasses import dataclass, field

from v2r.compiler.analyze.dom_usage import DomUsage
from v2r.compiler.analyze.stylesheets import StyleFacts
from v2r.compiler.names import normalize_name

ASSET_KINDS = ("component", "directive", "filter")


def _create_name_table() -> dict[str, set[str]]:
    return {kind: set() for kind in ASSET_KINDS}


@dataclass
class Usage:
    registered_names: dict[str, set[str]] = field(default_factory=_create_name_table)
    """By asset kind, the normalised names that the app may register globally."""
    inheritable_names: dict[str, set[str]] = field(default_factory=_create_name_table)
    """By asset kind, the normalised names that a mixin may provide."""
    registered_spellings: set[str] = field(default_factory=set)
    component_files: dict[str, str | None] = field(default_factory=dict)
    """The file of each globally registered component, by normalised name; None where it is not certain."""
    component_imports: dict[str, tuple[str, str] | None] = field(default_factory=dict)
    """Likewise, the specifier and the imported name."""
    event_spellings: dict[str, set[str]] = field(default_factory=dict)
    """By normalised tag name, the events that are not plain kebab case, such as `click:append`."""
    instance_globals: set[str] = field(default_factory=set)
    """The `$` members that the app may add to all instances."""
    key_codes: dict[str, str] = field(default_factory=dict)
    packages: set[str] = field(default_factory=set)
    """Imported packages that need Vue, and so may be plug-ins."""
    escaping_files: set[str] = field(default_factory=set)
    """Files whose instances other code holds, extends or constructs."""
    inherited_files: set[str] = field(default_factory=set)
    files_reading_attrs: set[str] = field(default_factory=set)
    files_known_by_name: set[str] = field(default_factory=set)
    """Files whose `name` option may be read, as `<keep-alive>` and some registrations do."""
    any_instance_escapes: str = ""
    """The construct through which the app can reach any instance, if it has one."""
    uses_parent: bool = False
    has_global_mixins: bool = False
    reads_binding_expression: bool = False
    """Whether a directive may read the source text of its binding."""
    styles: StyleFacts = field(default_factory=StyleFacts)
    dom: DomUsage = field(default_factory=DomUsage)

    def is_registered(self, kind: str, name: str, has_mixins: bool) -> bool:
        """Return whether the app registers the asset `name` globally, or a mixin may provide it."""
        name = normalize_name(name)
        is_inheritable = (has_mixins or self.has_global_mixins) and name in self.inheritable_names[kind]
        return is_inheritable or name in self.registered_names[kind]
