"""The model of a source app, and its import resolution. Paths are POSIX and relative to `SourceApp.root`."""

import posixpath
import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, wraps
from pathlib import Path
from typing import Literal
from weakref import WeakKeyDictionary

from v2r.lang_vue2.parse.template_parser import Whitespace
from v2r.lang_vue2.project.files import list_files
from v2r.lang_vue2.project.packages.build_command import BuildCommand
from v2r.lang_vue2.project.packages.npm_config import NpmConfig
from v2r.toolchain.node_tools import get_package_name

SCRIPT_EXTENSIONS = (".js", ".mjs", ".cjs", ".jsx", ".ts", ".mts", ".tsx")
STYLE_EXTENSIONS = (".css", ".scss", ".sass", ".less", ".styl", ".stylus", ".pcss", ".postcss")
ENV_OBJECTS = ("process.env", "import.meta.env")
_IMPLICIT_EXTENSIONS = (".mjs", ".js", ".ts", ".jsx", ".tsx", ".vue", ".json", ".d.ts")
_VUE_IN_NAME = re.compile(r"(?:^|[-/@._])vue|^v-|^@?nuxt")
_VUE_LIBRARIES = re.compile(
    "element-ui|iview|view-design|vant|mint-ui|buefy|cube-ui|muse-ui|vux|quasar|pinia|vee-validate|keen-ui|at-ui"
    "|mavon-editor|vxe-table|@smallwei/avue"
)

Bundler = Literal["vite", "vue-cli", "webpack", "none"]
RouterMode = Literal["hash", "history", "none"]


@dataclass(frozen=True, slots=True)
class Entry:
    """An entry module, with the options of its router."""

    file: str
    name: str = "index"
    html: str | None = None
    """The HTML page or template that loads `file`."""
    output: str = "index.html"
    """The path of `html` in the build output."""
    router_mode: RouterMode = "none"
    router_base: str = "/"


@dataclass(frozen=True, slots=True)
class Proxy:
    prefix: str
    target: str | None
    rewrite: tuple[tuple[str, str], ...] = ()
    """Pairs of a regular expression for the request path and its replacement."""
    websocket: bool = False


@dataclass(frozen=True, slots=True)
class Sprite:
    """A directory of SVG files that the bundler converts to `<symbol>` elements."""

    directory: str
    symbol_id: str = "icon-[name]"


@dataclass(frozen=True, slots=True)
class CommittedSettings:
    """The fields of `SourceApp` that depend on git-ignored files, evaluated without those files."""

    env: dict[str, str]
    dev_env: dict[str, str]
    defines: dict[str, str]
    base_url: str
    proxy: list[Proxy]
    title: str
    style_prelude: dict[str, str]


@dataclass(eq=False)
class SourceApp:
    """A snapshot. Call `infer_app` again after files change."""

    root: Path
    name: str = "app"
    bundler: Bundler = "none"
    package_dir: str = "."
    """The directory of the app's `package.json`. It is above `root` if `root` is a subdirectory of the app."""
    source_dir: str = "."
    """The source directory, such as `src`, or `web/src` in a larger repository."""
    entries: list[Entry] = field(default_factory=list)
    """Empty for a directory of components."""
    aliases: dict[str, str] = field(default_factory=dict)
    """Paths by specifier prefix (`.` is `root`). A key that ends in `$` matches only the whole specifier."""
    package_aliases: dict[str, str] = field(default_factory=dict)
    """Aliases to npm packages, such as `path` to `path-browserify`."""
    module_roots: list[str] = field(default_factory=list)
    """The directories that bare specifiers resolve against, such as TypeScript's `baseUrl`."""
    env: dict[str, str] = field(default_factory=dict)
    """The variables that client code can read from `process.env` or `import.meta.env` in a production build."""
    env_prefixes: tuple[str, ...] = ()
    dev_env: dict[str, str] = field(default_factory=dict)
    defines: dict[str, str] = field(default_factory=dict)
    """Other expressions that the bundler replaces, each with its replacement code."""
    provided: dict[str, str] = field(default_factory=dict)
    """Globals that the bundler imports automatically, such as `$` from `jquery`."""
    vue_is_global: bool = False
    """True if the page loads Vue from a script tag. Plug-ins then install themselves without `Vue.use`."""
    whitespace: Whitespace = "condense"
    dependencies: dict[str, str] = field(default_factory=dict)
    """Version ranges of `dependencies` and `devDependencies` together."""
    locked: dict[str, str] = field(default_factory=dict)
    """Exact versions from the lock file, including transitive packages."""
    locked_versions: frozenset[tuple[str, str]] = frozenset()
    """Every name and version in the lock file, duplicates included."""
    locked_integrity: dict[str, str] = field(default_factory=dict)
    """The archive hashes of direct dependencies. They distinguish a private package from a public one of its name."""
    lock_file: Path | None = None
    workspace_root: Path | None = None
    npm_config: NpmConfig = field(default_factory=NpmConfig)
    build: BuildCommand = field(default_factory=BuildCommand)
    """Its variables include the profile's `source.env`."""
    env_dir: Path | None = None
    ignored_files: frozenset[str] = frozenset()
    """The git-ignored subset of `files`."""
    ignored_config_files: frozenset[Path] = frozenset()
    """The git-ignored `.env`, registry and bundler configuration files, which may be above `root`."""
    committed: CommittedSettings | None = None
    """None if the build reads no ignored configuration."""
    local_packages: dict[str, Path] = field(default_factory=dict)
    """The directories of local dependencies: those with a path specifier, and those in a fact source."""
    vue_peers: frozenset[str] = frozenset()
    """Packages that depend on Vue, according to the lock file or `node_modules`."""
    title: str = ""
    """The `title` parameter of the HTML template."""
    public_dir: str | None = None
    """The directory that is served unprocessed, under `public_prefix`."""
    public_prefix: str = ""
    """`static` for the webpack templates, which serve that directory under its name."""
    base_url: str = "/"
    proxy: list[Proxy] = field(default_factory=list)
    style_prelude: dict[str, str] = field(default_factory=dict)
    """By language (`scss`, `sass`, `less`, `stylus`), the text prepended to each style. Imports resolve from `root`."""
    sprites: list[Sprite] = field(default_factory=list)
    pages_dir: str | None = None
    notes: list[str] = field(default_factory=list)
    """Messages for the user about configuration that could not be evaluated."""

    @property
    def html(self) -> str | None:
        return self.entries[0].html if self.entries else None

    @cached_property
    def files(self) -> frozenset[str]:
        """Every file of the app, excluding installed packages and build output."""
        return list_files(self.root, [entry.file for entry in self.entries])

    @cached_property
    def case_mismatches(self) -> dict[str, str]:
        """The actual file for each path resolved so far whose letter case is wrong."""
        return {}

    def list_files_under(self, prefix: str) -> list[str]:
        """Return the files whose path starts with `prefix`, sorted."""
        files = self._sorted_files
        return files[bisect_left(files, prefix) : bisect_left(files, f"{prefix}\U0010ffff")]

    def expand_specifier(self, importer: str, specifier: str) -> list[str]:
        """Return the candidate paths of `specifier`, without implicit extensions. They need not exist."""
        if specifier.startswith(("./", "../")) or specifier in (".", ".."):
            return [posixpath.normpath(posixpath.join(posixpath.dirname(importer), specifier))]
        for prefix, target in sorted(self.aliases.items(), key=lambda alias: -len(alias[0])):
            if prefix.endswith("$"):
                if specifier == prefix[:-1]:
                    return [target]
            elif specifier == prefix or specifier.startswith(prefix if prefix.endswith("/") else f"{prefix}/"):
                return [posixpath.normpath(f"{target}/{specifier[len(prefix) :]}")]
        if specifier.startswith("/"):
            return [posixpath.normpath(specifier.lstrip("/"))]
        if get_package_name(specifier) in self.dependencies:
            return []
        return [posixpath.normpath(f"{directory}/{specifier}") for directory in self.module_roots]

    def resolve_import(self, importer: str, specifier: str) -> str | None:
        """Return the file that `specifier` imports from a script, or None for a package or a missing file."""
        paths = self.expand_specifier(importer, normalize_specifier(specifier))
        if "#" in specifier:  # `#` may be part of the path: theme directories are often named after a hex colour.
            paths = self.expand_specifier(importer, specifier) + paths
        return self._find_first_file(candidate for path in paths for candidate in _list_script_candidates(path))

    def resolve_style(self, importer: str, specifier: str) -> str | None:
        """Return the file for a style's `@import`, `@use` or `url()`, in which a bare `specifier` is relative."""
        specifier = normalize_specifier(specifier)
        relative = [] if specifier.startswith(("~", "/")) else self.expand_specifier(importer, f"./{specifier}")
        aliased = self.expand_specifier(importer, specifier) + self.expand_specifier(
            importer, specifier.removeprefix("~")
        )
        # Sass and Less also search the build's working directory.
        from_project = (
            self.expand_specifier(self.source_dir, f"./{specifier}") if relative and specifier[:1] != "." else []
        )
        paths = relative + aliased + from_project
        return self._find_first_file(
            candidate for path in paths for candidate in _list_style_candidates(path, importer)
        )

    @property
    def versions(self) -> dict[str, str]:
        """The locked version of each package, or its range if it is not locked."""
        return self.dependencies | self.locked

    def list_served_files(self) -> list[str]:
        """Return the files that are served without being imported: the HTML pages and `public_dir`."""
        public = self.list_files_under(f"{self.public_dir}/") if self.public_dir else []
        return sorted({*public, *(entry.html for entry in self.entries if entry.html)})

    def is_local(self, specifier: str) -> bool:
        """True if `specifier` is a path or starts with an alias, so that it can't name a package."""
        if specifier.startswith((".", "/", "@/", "~/")):
            return True
        return any(specifier == prefix.rstrip("$") or specifier.startswith(f"{prefix}/") for prefix in self.aliases)

    def is_vue_only(self, package: str) -> bool:
        """True if `package`, a package name or a path inside one, requires Vue."""
        name = get_package_name(package)
        return name in self.vue_peers or bool(_VUE_LIBRARIES.fullmatch(name) or _VUE_IN_NAME.search(name))

    @cached_property
    def _sorted_files(self) -> list[str]:
        return sorted(self.files)

    @cached_property
    def _files_by_lower_case(self) -> dict[str, str | None]:
        """The value is None if two files differ only in case."""
        files: dict[str, str | None] = {}
        for path in self.files:
            files[path.lower()] = None if path.lower() in files else path
        return files

    def _find_first_file(self, candidates: Iterable[str]) -> str | None:
        """Fall back to a case-insensitive match, because such imports build on macOS and Windows."""
        missing = []
        for path in candidates:
            if path in self.files:
                return path
            missing.append(path)
        for path in missing:
            if file := self._files_by_lower_case.get(path.lower()):
                self.case_mismatches[path] = file
                return file
        return None


def _list_script_candidates(path: str) -> Iterator[str]:
    yield path
    for base in (path, "index" if path == "." else f"{path}/index"):
        yield from (base + extension for extension in _IMPLICIT_EXTENSIONS)
    if path.endswith(".js"):
        yield from (f"{path[:-3]}.ts", f"{path[:-3]}.tsx")


def _list_style_candidates(path: str, importer: str) -> Iterator[str]:
    directory, name = posixpath.split(path)
    bases = (path, posixpath.join(directory, f"_{name}"), f"{path}/index", f"{path}/_index")
    importer_extension = posixpath.splitext(importer)[1]
    extensions = (
        "",
        *([importer_extension] if importer_extension in STYLE_EXTENSIONS else []),
        *STYLE_EXTENSIONS[1:],
        ".css",
    )
    return (base + extension for base in bases for extension in extensions)


def cache_per_app[Result](compute: Callable[[SourceApp], Result]) -> Callable[[SourceApp], Result]:
    """Cache the result of `compute` outside the app, so that the app stays small when pickled."""
    results: WeakKeyDictionary[SourceApp, Result] = WeakKeyDictionary()

    @wraps(compute)
    def get_result(app: SourceApp) -> Result:
        if app not in results:
            results[app] = compute(app)
        return results[app]

    return get_result


def normalize_specifier(specifier: str) -> str:
    """Remove webpack's inline loaders, the query and the fragment from `specifier`."""
    path = specifier.rpartition("!")[2].partition("?")[0]
    return path[:1] + path[1:].partition("#")[0]
