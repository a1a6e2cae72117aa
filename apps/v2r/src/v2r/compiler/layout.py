"""Maps source paths to output paths and import specifiers. All paths are POSIX and relative."""

import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping

from v2r.compiler.hosted_package import HostedPackage
from v2r.lang_vue2.project.app import SCRIPT_EXTENSIONS, STYLE_EXTENSIONS

CODE_DIRECTORY = "src"
SCRIPT_SUFFIXES = (*SCRIPT_EXTENSIONS, ".vue")
"""In priority order: of several files with one stem, the first keeps it."""
_SUPPORT_DIRECTORIES = ("runtime", "ui")


def get_suffix(path: str) -> str:
    return posixpath.splitext(path)[1]


def strip_suffix(path: str) -> str:
    return posixpath.splitext(path)[0]


def get_subpath(path: str, directory: str) -> str | None:
    """Return `path` relative to `directory`, or None if it is outside. The root directory is the empty string."""
    if not directory:
        return path
    return path[len(directory) + 1 :] if f"{path}/".startswith(f"{directory}/") else None


def get_relative_specifier(importer: str, path: str) -> str:
    """Return the relative specifier with which the file `importer` imports `path`."""
    relative_path = posixpath.relpath(f"/{path}", f"/{posixpath.dirname(importer)}")
    return relative_path if relative_path.split("/")[0] in (".", "..") else f"./{relative_path}"


class Layout:
    """The output paths of the source files `files`. The source's `code_root` maps to the target's `code_directory`.

    `aliases` map to source paths; omit them for a target with its own configuration. If `page_file` is set, each of
    `pages` is written to a file of that name in its own directory.
    """

    def __init__(
        self,
        files: Iterable[str],
        code_root: str = CODE_DIRECTORY,
        aliases: Mapping[str, str] | None = None,
        *,
        code_directory: str = CODE_DIRECTORY,
        pages: Collection[str] = (),
        page_file: str | None = None,
        relocations: Mapping[str, str] | None = None,
        reserved_paths: Collection[str] = (),
    ) -> None:
        """`relocations` maps source to target directories. No output may use one of `reserved_paths`."""
        self._relocations = dict(relocations or {})
        self.files = frozenset(files)
        self.unavailable_packages: Collection[str] = ()
        """npm packages that cannot be installed, so no output may import them."""
        self.hosted_packages: Mapping[str, HostedPackage] = {}
        """By name, the packages that need Vue and stay in the target."""
        self.code_root = code_root
        self.code_directory = code_directory
        self._top_names = {subpath.split("/")[0] for file in self.files if (subpath := get_subpath(file, code_root))}
        self._stems = self._assign_script_stems(pages, page_file, reserved_paths)
        other_paths = [self.map_path(file) for file in self.files if file not in self._stems]
        self._names = {
            stem.lower() for stem in [*self._stems.values(), *map(strip_suffix, [*other_paths, *reserved_paths])]
        }
        self._style_names = {
            strip_suffix(path).lower().replace("/_", "/")
            for path in [*other_paths, *reserved_paths]
            if get_suffix(path) in STYLE_EXTENSIONS
        }
        self.aliases = {
            name.rstrip("/"): self.map_path(directory)
            for name, directory in sorted((aliases or {}).items())
            if not name.endswith("$") and any(get_subpath(file, directory) for file in self.files)
        }
        """The target directory of each alias."""
        support_directories = [posixpath.join(code_directory, name) for name in _SUPPORT_DIRECTORIES]
        has_collision = any(
            get_subpath(name, directory.lower()) is not None
            for name in self._names
            for directory in support_directories
        )
        self.support_directory = posixpath.join(code_directory, "app-support") if has_collision else code_directory
        """The parent directory of `runtime/` and `ui/`."""

    def map_path(self, source: str) -> str:
        """Return the target path of `source`, a directory or a file that keeps its name."""
        for old, new in self._relocations.items():
            if (subpath := get_subpath(source, old)) is not None:
                return posixpath.join(new, subpath) if subpath else new
        subpath = get_subpath(source, self.code_root) if source != "." else None
        if subpath is None:
            subpath = source.replace("../", "") if source != "." else ""
            if subpath.split("/")[0] in self._top_names:
                subpath = f"project/{subpath}"
        # Git ignores and tsc skips dot-directories, where some apps generate entries. Vite truncates a path at `#`.
        *directories, name = re.sub(r"#(?!\{)", "_", subpath).split("/")
        # A nested package.json would change the module format of its sibling files.
        name = "package.info.json" if name == "package.json" else name
        parts = [self.code_directory, *(f"_{part[1:]}" if part.startswith(".") else part for part in directories), name]
        return "/".join(filter(None, parts))

    def get_output_path(self, source: str, suffix: str | None = None) -> str:
        """Return the output path of `source`. `suffix` defaults to `.tsx` for a component, else to the source's."""
        source_suffix = get_suffix(source)
        stem = self._stems.get(source) or strip_suffix(self.map_path(source))
        return stem + (suffix or (".tsx" if source_suffix == ".vue" else source_suffix))

    def get_style_path(self, source: str, index: int, suffix: str) -> str:
        """Return the output path of the style block of `source` at the 0-based `index`."""
        stem = strip_suffix(self.get_output_path(source))
        if stem.lower().replace("/_", "/") in self._style_names:
            stem += ".styles"
        return f"{stem}.{index + 1}{suffix}" if index else stem + suffix

    def get_specifier(self, importer: str, source: str, original_specifier: str = "", suffix: str | None = None) -> str:
        """Return the specifier with which the output of `importer` imports the output of `source`."""
        original_specifier, separator, query = original_specifier.partition("?")
        path = self.get_output_path(source, suffix)
        if get_suffix(path) in (".ts", ".tsx"):
            path = strip_suffix(path).removesuffix(".d")
            directory, name = posixpath.split(path)
            is_implied = name == "index" and strip_suffix(posixpath.basename(original_specifier)) != "index"
            if (
                is_implied
                and directory.lower() not in self._names
                and not get_subpath(self.get_output_path(importer), directory)
            ):
                path = directory
        return self.get_target_specifier(self.get_output_path(importer), path, original_specifier) + separator + query

    def get_target_specifier(self, output: str, path: str, original_specifier: str = "") -> str:
        """Return the specifier of `path` in `output`, using the alias of `original_specifier` if it applies."""
        for name in sorted(self.aliases, key=len, reverse=True):
            subpath = get_subpath(path, self.aliases[name])
            if subpath and get_subpath(
                original_specifier.removeprefix("~") if name[0] != "~" else original_specifier, name
            ):
                return f"{name}/{subpath}"
        return get_relative_specifier(output, path)

    def get_support_path(self, name: str) -> str:
        """Return the target path of the support file or module `name`, such as `runtime/model`."""
        return posixpath.join(self.support_directory, name)

    def get_support_specifier(self, importer: str, module: str) -> str:
        """Return the specifier with which the output of `importer` imports the support module `module`."""
        return self.get_target_specifier(self.get_output_path(importer), self.get_support_path(module), "@/support")

    def _assign_script_stems(
        self, pages: Collection[str], page_file: str | None, reserved_paths: Collection[str]
    ) -> dict[str, str]:
        """Assign unique stems, because tsc and Vite resolve `./Foo` differently given `Foo.js` and `Foo.tsx`."""
        page_counts = Counter(posixpath.dirname(page) for page in set(pages))
        candidates: dict[str, list[tuple[int, str, str]]] = defaultdict(list)
        for file in self.files:
            if get_suffix(file) not in SCRIPT_SUFFIXES:
                continue
            stem, rank = strip_suffix(self.map_path(file)), SCRIPT_SUFFIXES.index(get_suffix(file))
            if page_file and file in pages:
                directory, name = posixpath.split(stem)
                is_directory_index = name.lower() in (
                    "index",
                    "app",
                    "main",
                    "page",
                    posixpath.basename(directory).lower(),
                )
                keeps_directory = name == "index" or (is_directory_index and page_counts[posixpath.dirname(file)] == 1)
                stem, rank = posixpath.join(directory if keeps_directory else stem, strip_suffix(page_file)), -1
            candidates[stem.lower()].append((rank, file, stem))
        used_stems = {strip_suffix(path).lower() for path in reserved_paths if get_suffix(path) in SCRIPT_SUFFIXES}
        stems = {}
        for key in sorted(candidates):
            for _, file, stem in sorted(candidates[key]):
                while stem.lower() in used_stems or (stem.lower() != key and stem.lower() in candidates):
                    stem += ".component" if file.endswith(".vue") else ".script"
                used_stems.add(stem.lower())
                stems[file] = stem
        return stems
