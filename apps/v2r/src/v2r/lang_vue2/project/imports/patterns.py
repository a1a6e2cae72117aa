"""Resolves specifiers that can match several files."""

import posixpath
import re
from collections.abc import Iterable

from v2r.lang_vue2.project.app import SourceApp
from v2r.lang_vue2.project.globs import compile_glob


def compile_js_regex(literal: str) -> re.Pattern[str] | None:
    r"""Compile a `literal` such as `/\.js$/i`. Return None if `re` does not support its syntax."""
    source, _, flags = literal[1:].rpartition("/")
    try:
        return re.compile(re.sub(r"\(\?<(?=\w)", "(?P<", source), re.IGNORECASE if "i" in flags else 0)
    except re.error:
        return None


def list_directory_files(app: SourceApp, importer: str, directory: str) -> dict[str, str]:
    """Return the files under `directory`, keyed by their path relative to it."""
    for path in app.expand_specifier(importer, directory):
        prefix = "" if path == "." else f"{path}/"
        if files := {file.removeprefix(prefix): file for file in app.list_files_under(prefix)}:
            return files
    return {}


def match_context_files(
    app: SourceApp, importer: str, directory: str, recursive: bool, pattern: re.Pattern[str]
) -> dict[str, str]:
    """Return the files of a `require.context` call, by key."""
    files = list_directory_files(app, importer, directory).items()
    return {f"./{name}": file for name, file in files if (recursive or "/" not in name) and pattern.search(f"./{name}")}


def match_glob_files(app: SourceApp, importer: str, globs: Iterable[str]) -> dict[str, str]:
    """Return the files of an `import.meta.glob` call, by key. A glob that starts with `!` excludes files."""
    files: dict[str, str] = {}
    for glob in globs:
        directory = re.split(r"[*?{(\[]", glob.removeprefix("!"))[0].rpartition("/")[0]
        pattern = compile_glob(glob.removeprefix("!").removeprefix(f"{directory}/"))
        if glob.startswith("!**"):
            files = {key: file for key, file in files.items() if not pattern.fullmatch(file)}
            continue
        for name, file in list_directory_files(app, importer, directory or "/").items():
            if pattern.fullmatch(name) and file != importer:
                key = f"{directory}/{name}" if directory.startswith(".") else f"/{file}"
                if glob.startswith("!"):
                    files.pop(key, None)
                else:
                    files[key] = file
    return files


def match_template_files(app: SourceApp, importer: str, template: str) -> dict[str, str]:
    """Match a `template` such as `@/views/*`, where `*` was an expression. Keys are relative to its fixed directory."""
    directory = template.partition("*")[0].rpartition("/")[0]
    rest = template.removeprefix(f"{directory}/").partition("?")[0]
    pattern = re.compile(".*".join(map(re.escape, re.split(r"\*+", rest))))
    return {
        name: file
        for name, file in (list_directory_files(app, importer, directory).items() if directory else ())
        if pattern.fullmatch(name) or pattern.fullmatch(posixpath.splitext(name)[0])
    }
