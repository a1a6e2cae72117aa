"""The imports that replace a script's `require` calls and a template's asset URLs."""

import re

from v2r.compiler.analyze.module import ModuleAnalysis
from v2r.compiler.layout import get_suffix, strip_suffix
from v2r.compiler.names import capitalize
from v2r.lang_vue2.project.app import STYLE_EXTENSIONS

ASSET_SUFFIXES = frozenset(
    {".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".avif", ".ico", ".bmp", ".cur", ".apng", ".jfif", ".pdf"}
    | {".mp3", ".mp4", ".wav", ".ogg", ".webm", ".flac", ".aac", ".m4a", ".mov", ".vtt"}
    | {".woff", ".woff2", ".ttf", ".otf", ".eot"}
)


def is_code(specifier: str) -> bool:
    suffix = get_suffix(specifier.partition("?")[0]).lower()
    return suffix not in ASSET_SUFFIXES and suffix not in STYLE_EXTENSIONS and suffix != ".json"


class HoistedImports:
    """Each `add_` method returns the local name, if the import has one."""

    def __init__(self, module: ModuleAnalysis) -> None:
        self._module = module
        self._helpers: dict[str, str] = {}
        self._local_names: dict[tuple[str, str], str] = {}
        """By the text before the name, such as `* as `, and the specifier."""
        self._declared: set[str] = set()

    def add_side_effect(self, specifier: str) -> None:
        self._local_names["side effect", specifier] = ""

    def add_default(self, specifier: str) -> str:
        return self._add_import("", specifier)

    def add_namespace(self, specifier: str) -> str:
        return self._add_import("* as ", specifier)

    def add_helper(self, name: str) -> str:
        """Import `name` from the runtime's `modules`."""
        if name not in self._helpers:
            self._helpers[name] = self.declare_name(name)
        return self._helpers[name]

    def declare_name(self, preferred: str) -> str:
        name, number = preferred, 1
        while name in self._declared or any(self._module.index.find_script_tokens(name)):
            number += 1
            name = f"{preferred}{number}"
        self._declared.add(name)
        return name

    def format_statements(self) -> list[str]:
        statements = [
            f"import {prefix}{name} from {specifier!r};" if name else f"import {specifier!r};"
            for (prefix, specifier), name in self._local_names.items()
        ]
        if not self._helpers:
            return statements
        helpers = ", ".join(name if name == local else f"{name} as {local}" for name, local in self._helpers.items())
        specifier = self._module.project.layout.get_support_specifier(self._module.path, "runtime/modules")
        return [f"import {{ {helpers} }} from {specifier!r};", *statements]

    def _add_import(self, prefix: str, specifier: str) -> str:
        if (prefix, specifier) not in self._local_names:
            path = specifier.partition("?")[0]
            words = re.findall(r"[A-Za-z\d]+", strip_suffix(path).removesuffix("/index").rpartition("/")[2])
            first, *others = words if words and not words[0][0].isdigit() else ["file", *words]
            suffix = "Url" if get_suffix(path).lower() in ASSET_SUFFIXES else "Module"
            name = first[0].lower() + first[1:] + "".join(map(capitalize, others)) + suffix
            self._local_names[prefix, specifier] = self.declare_name(name)
        return self._local_names[prefix, specifier]
