"""The scaffold's files, and the facts about them that postprocessing needs."""

from dataclasses import dataclass, field

from v2r.compiler.layout import Layout
from v2r.compiler.scaffold import templates
from v2r.compiler.scaffold.manifest import Packages
from v2r.lang_vue2.project.packages.npm_config import NpmConfig
from v2r.toolchain.tool_config import get_pinned_versions

DECLARATIONS_FILE = "runtime/untyped.d.ts"


@dataclass
class Scaffold:
    files: dict[str, str | bytes] = field(default_factory=dict)
    packages: Packages = field(default_factory=Packages)
    npm_config: NpmConfig = field(default_factory=NpmConfig)
    known_globals: set[str] = field(default_factory=set)
    notes: list[str] = field(default_factory=list)
    generated_scripts: set[str] = field(default_factory=set)
    """The paths among `files` that need formatting, besides the Vite configuration."""
    style_tools: set[str] = field(default_factory=set)
    """The packages required to build the style sheets."""
    style_packages: set[str] = field(default_factory=set)
    """The packages that the style sheets import."""
    loaded_sheets: set[str] = field(default_factory=set)
    untyped_modules: set[str] = field(default_factory=set)
    untyped_packages: set[str] = field(default_factory=set)
    untyped_globals: set[str] = field(default_factory=set)

    def get_required_packages(self) -> dict[str, str]:
        return self.packages.pinned | self.packages.inherited | get_pinned_versions(self.style_tools)

    def update_declarations(self, layout: Layout) -> dict[str, str]:
        """Render `DECLARATIONS_FILE` from the `untyped_*` fields into `files`. Return it by its target path."""
        text = templates.render_template(
            "untyped.d.ts",
            patterns=sorted(self.untyped_modules),
            packages=sorted(self.untyped_packages),
            globals=sorted(self.untyped_globals),
        )
        path = layout.get_support_path(DECLARATIONS_FILE)
        self.files[path] = text
        return {path: text}
