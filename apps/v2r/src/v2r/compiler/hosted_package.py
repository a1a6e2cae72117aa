"""The facts about a package that needs Vue and runs unchanged on the runtime's `compat`."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from v2r.compiler.names import to_kebab_case, to_pascal_case
from v2r.lang_vue2.script.options import to_camel_case
from v2r.toolchain.node_tools import get_package_name

COMPAT_MODULE = "runtime/compat"
HOST_MODULE = f"{COMPAT_MODULE}/host"


@dataclass
class HostedPackage:
    name: str
    version: str
    license: str
    module: str = ""
    """The generated support module that exports its components, such as `hosted/buefy`."""
    excluded_specifiers: set[str] = field(default_factory=set)
    """The requests into it that the target cannot build. They remain gaps."""
    export_names: dict[tuple[str, str], str] = field(default_factory=dict)
    """By specifier and imported name, the export of `module` for each of the app's imports."""
    words: Counter[str] = field(default_factory=Counter)
    """The identifiers and the words of strings in the code that the app loads."""
    installs_mixin: bool = False
    boolean_props: set[str] = field(default_factory=set)
    """The names that one of its components declares as a Boolean prop."""
    external_packages: set[str] = field(default_factory=set)
    """Its peers, and the packages that its code imports without depending on them."""
    vue_dependencies: set[str] = field(default_factory=set)
    """Those of Vue's own packages that npm would install with it."""
    style_suffixes: set[str] = field(default_factory=set)
    """The suffixes of the style sheets that its scripts import."""
    export_styles: dict[str, list[str]] = field(default_factory=dict)
    """By imported name, the style modules that a Babel plug-in added to the import."""
    auto_imports: dict[tuple[str, str], str] = field(default_factory=dict)
    """By asset kind and export name, the specifier from which a loader imported what a template uses."""

    @property
    def loads_scripts(self) -> bool:
        """False if the app uses only its style sheets."""
        return bool(self.words)

    def count_mentions(self, asset_name: str) -> int:
        """Return how often the code spells a tag, directive or filter. With 0, the package cannot register it."""
        kebab_name, pascal_name = to_kebab_case(asset_name), to_pascal_case(asset_name)
        spellings = {kebab_name, to_camel_case(kebab_name), pascal_name, f"V{pascal_name}"}
        # Some kits concatenate a prefix and a name at run time.
        prefix, _, rest = kebab_name.partition("-")
        return sum(self.words[spelling] for spelling in spellings) or min(self.words[f"{prefix}-"], self.words[rest])


def find_hosting_package(packages: Mapping[str, HostedPackage], specifier: str) -> HostedPackage | None:
    package = packages.get(get_package_name(specifier))
    return package if package and specifier not in package.excluded_specifiers else None
