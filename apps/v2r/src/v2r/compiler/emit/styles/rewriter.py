"""Rewrites Vue, webpack and node-sass syntax in a style sheet, preserving line numbers and all other bytes.

One tokenizer covers CSS, SCSS, Sass, Less and Stylus. PostCSS would require Node, and a CSS parser neither skips `//`
comments nor preserves quotes.
"""

import hashlib
import posixpath
import re
from fnmatch import fnmatchcase

from v2r.compiler.layout import Layout, get_relative_specifier, get_subpath, get_suffix, strip_suffix
from v2r.core.gaps import Gap, create_gap
from v2r.lang_vue2.project.app import SourceApp
from v2r.stacks.mapping import Mappings
from v2r.toolchain.node_tools import get_package_name

OMITTED_IMPORT_PREFIX = "/* Left out: "
"""The prefix of the comment that replaces an omitted import."""
_STRING = r""" "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*' """
_URL = rf"url\(\s*(?:{_STRING}|[^\s()]+)\s*\)"
_PARENTHESES = r"\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)"
STRING_OR_URL = rf"(?:{_STRING}|{_URL})"
_TOKENS = rf"""(?=[/@uvc"'>: \t])(?:
    (?P<comment> /\*[\s\S]*?\*/ LINE_COMMENT )
  | (?P<load> @(?:import|use|forward|require)\s*(?:\([\w,\s]+\)\s*)?
      (?:{STRING_OR_URL}(?:\s*,\s*{STRING_OR_URL})*|[\w~./@][\w~./@-]*(?=[ \t]*;?[ \t]*$)) (?:[ \t]*;)? )
  | (?P<url> {_URL} )
  | (?P<string> {_STRING} )
  | (?P<deep> [ \t]*(?:>>>|/deep/)[ \t]* | ::v-deep\b\(? )
  | (?P<bind> \bv-bind\s*{_PARENTHESES} )
  | (?P<calc> (?<![\w-])calc\([\w.%]*[\d%a-z](?:[-+][ ]?[\w.%]+|[ ][-+][\w.%]+)\) )
)"""
_PLAIN = re.compile(_TOKENS.replace("LINE_COMMENT", ""), re.VERBOSE | re.MULTILINE)
_PREPROCESSED = re.compile(_TOKENS.replace("LINE_COMMENT", r"| (?<!:)//.*"), re.VERBOSE | re.MULTILINE)
_UNTERMINATED_INCLUDE = re.compile(rf"@include [\w.-]+(?:{_PARENTHESES})?(?=[ \t]*\n\s*(?!using\b)[\w@&.#-])")
"""node-sass accepted `@include` without a semicolon; Dart Sass does not."""
_IMPORT_SPECIFIER = re.compile(rf"{STRING_OR_URL}|(?<=\s)[\w~./@][\w~./@-]*(?=\s*;?$)", re.VERBOSE)
_EXTERNAL = re.compile(r"[a-z][a-z\d+.-]*:|//|#|$", re.IGNORECASE)
_COMPUTED = re.compile(r"[#@]\{|^\$|^@[\w-]+$|\+")


class StyleRewriter:
    """Rewrites one style sheet of the source file `source` for the target path `output`."""

    def __init__(
        self, source: str, output: str, app: SourceApp, layout: Layout, mappings: Mappings, scope: str = ""
    ) -> None:
        self.gaps: list[Gap] = []
        self.variables: dict[str, str] = {}
        self._source, self._output, self._scope = source, output, scope
        self._app, self._layout, self._mappings = app, layout, mappings
        self._language = get_suffix(output)
        self._first_line = 1

    def rewrite_sheet(self, text: str, first_line: int) -> str:
        self._first_line = first_line
        if self._language == ".scss":
            text = _UNTERMINATED_INCLUDE.sub(r"\g<0>;", text)
        return (_PLAIN if self._language == ".css" else _PREPROCESSED).sub(self._rewrite_token, text)

    def _rewrite_token(self, match: re.Match[str]) -> str:
        text = match[0]
        match match.lastgroup:
            case "load":
                return self._rewrite_import(match)
            case "url":
                return self._rewrite_url(match)
            case "string" if re.match(r".~[\w@.-]+/", text):
                return text[0] + self._map_prefix(text[1:-1]) + text[0]
            case "deep":
                return _normalize_deep_selector(match)
            case "bind" if self._scope:
                return self._rewrite_binding(text)
            case "calc" if self._language in (".scss", ".sass"):
                # Browsers ignore `calc(100%-1px)` and node-sass accepted it; Dart Sass reports an error.
                return f'#{{"{text}"}}'
        return text

    def _rewrite_import(self, match: re.Match[str]) -> str:
        missing: list[str] = []

        def replace_specifier(reference: re.Match[str]) -> str:
            original = _unwrap_reference(reference[0])
            specifier = self._map_import(original, match)
            if specifier is None:
                missing.append(original)
            return reference[0].replace(original, specifier or original)

        statement = _IMPORT_SPECIFIER.sub(replace_specifier, match[0])
        if not missing:
            return statement
        if len(missing) == len(_IMPORT_SPECIFIER.findall(match[0])):
            return f"{OMITTED_IMPORT_PREFIX}{statement.replace('*/', '* /')} */"
        for original in missing:
            reference = rf"""(["']){re.escape(original)}\1"""
            statement = re.sub(rf"{reference}[ \t]*,", "", statement)
            statement = re.sub(rf",(\s*){reference.replace('1', '2')}", r"\1", statement)
        return statement

    def _map_import(self, original: str, match: re.Match[str]) -> str | None:
        """Return the target's specifier for the import `original`, or None if the import must be omitted."""
        if _EXTERNAL.match(original) or _COMPUTED.search(original) or "*" in original:
            return self._map_prefix(original)
        resolved_path = self._resolve_path(original)
        if resolved_path is not None:
            return self._get_specifier(resolved_path, original)
        bare = re.sub(r"^(?:[./]*node_modules/|~(?!/))", "", original)
        rules = self._mappings.imports
        rule = rules.get(bare) or next((rule for key, rule in rules.items() if fnmatchcase(bare, key)), None)
        if rule is not None and not rule.gap:
            if rule.module.startswith("~/"):
                return get_relative_specifier(self._output, self._layout.get_support_path(rule.module[2:]))
            return rule.module or None
        if original.startswith("/") and bare == original:
            return original
        is_package = not self._app.is_local(bare) and (
            bare != original or get_package_name(bare) in self._app.dependencies
        )
        if is_package and get_package_name(bare) in self._layout.unavailable_packages:
            self._report_gap("unavailable-package", get_package_name(bare), match)
            return None
        if is_package and (get_package_name(bare) in self._layout.hosted_packages or not self._app.is_vue_only(bare)):
            return bare
        self._report_gap("unmapped-import" if is_package else "unresolved-import", bare, match)
        return None

    def _rewrite_url(self, match: re.Match[str]) -> str:
        original = _unwrap_reference(match[0])
        if _EXTERNAL.match(original) or original.startswith("/"):
            return match[0]
        path, tail = re.findall(r"^(.*?)((?:\?|#(?!\{)).*)?$", original)[0]
        resolved_path = None if _COMPUTED.search(path) else self._resolve_path(path)
        specifier = self._map_prefix(path) if resolved_path is None else self._get_specifier(resolved_path, path)
        return match[0].replace(original, specifier + tail)

    def _resolve_path(self, original: str) -> str | None:
        # Resolution prefers partials in the sheet's language, which a `.vue` suffix does not indicate.
        resolved_path = self._app.resolve_style(strip_suffix(self._source) + self._language, original)
        return resolved_path if resolved_path in self._layout.files else None

    def _get_specifier(self, resolved_path: str, original: str) -> str:
        path = self._layout.get_output_path(resolved_path)
        if original.startswith((".", "@/")) or not self._app.is_local(original.removeprefix("~")):
            joined_path = posixpath.normpath(posixpath.join(posixpath.dirname(self._output), original))
            if joined_path in (path, strip_suffix(path), strip_suffix(path).replace("/_", "/")):
                return original if original.startswith(".") else f"./{original}"
        if self._language.startswith(".styl"):
            original = ""  # Stylus resolves imports by itself, without the bundler's aliases.
        if posixpath.basename(path).startswith("_") and get_suffix(path) in (".scss", ".sass"):
            path = posixpath.join(posixpath.dirname(path), posixpath.basename(path)[1:])
        # Sass inlines a CSS file only if the specifier has no extension.
        keeps_suffix = get_suffix(original) == get_suffix(path) or get_suffix(path) not in (".scss", ".sass", ".css")
        return self._layout.get_target_specifier(
            self._output, path if keeps_suffix or not original else strip_suffix(path), original
        )

    def _map_prefix(self, original: str) -> str:
        """Map only the `~` or alias prefix of `original`, which is interpolated or refers to a package."""
        if not original.startswith("~"):
            return original
        bare = original if original.startswith("~/") else original[1:]
        directory = (
            next(iter(self._app.expand_specifier(self._source, bare)), None) if self._app.is_local(bare) else None
        )
        if directory is None or get_subpath(directory, "..") is not None:
            return bare
        return self._layout.get_target_specifier(
            self._output, self._layout.map_path(directory), bare
        ) + "/" * bare.endswith("/")

    def _rewrite_binding(self, text: str) -> str:
        expression = text[text.index("(") + 1 : -1].strip()
        if expression[:1] in "'\"" and expression[:1] == expression[-1:]:
            expression = expression[1:-1]
        label = expression.replace(".", "-")
        if not re.fullmatch(r"[\w-]+", label, re.ASCII):
            label = hashlib.sha256(expression.encode()).hexdigest()[:6]
        self.variables[f"--{self._scope}-{label}"] = expression
        return f"var(--{self._scope}-{label})" + "\n" * text.count("\n")

    def _report_gap(self, code: str, subject: str, match: re.Match[str]) -> None:
        line = self._first_line + match.string.count("\n", 0, match.start())
        self.gaps.append(create_gap(code, subject, self._source, line, "\n" * (self._first_line - 1) + match.string))


def _unwrap_reference(reference: str) -> str:
    if reference.startswith("url("):
        reference = reference[4:-1].strip()
    return reference[1:-1] if reference[0] in "'\"" else reference


def _normalize_deep_selector(match: re.Match[str]) -> str:
    """Normalize every deep selector to `::deep` or `:deep()`, which all preprocessors accept."""
    text = match[0]
    if text.startswith("::v-deep"):
        return ":deep(" if text.endswith("(") else "::deep"
    starts_line = match.string[match.start() - 1 : match.start()] in ("", "\n")
    before = text[: len(text) - len(text.lstrip())] if starts_line else " "
    return f"{before}::deep" + ("" if match.string[match.end() : match.end() + 1] in ("", "\n") else " ")
