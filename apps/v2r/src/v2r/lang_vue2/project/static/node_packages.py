"""Models of the Node packages that configurations use to find paths and entries. They never read or write content."""

import glob
import posixpath
from pathlib import Path

from v2r.lang_vue2.project.globs import compile_glob
from v2r.lang_vue2.project.static.standard_library import Call, merge_configs, wrap_natives
from v2r.lang_vue2.project.static.values import Native, Record, Value, get_properties


def create_node_packages(directory: Path, env: Record) -> dict[str, Value]:
    """`directory` is the bundler's working directory. File access is confined to it."""
    cwd = directory.as_posix()

    def resolve_path(*parts: str) -> str:
        return posixpath.normpath(posixpath.join(cwd, *parts))

    def confine_path(path: str) -> Path:
        if not (resolved := Path(resolve_path(path))).is_relative_to(directory):
            raise ValueError(path)
        return resolved

    def expand_glob(pattern: str, options: Value = None) -> list[str]:
        base = get_properties(options).get("cwd", ".")
        fixed = pattern[: min((pattern.index(c) for c in "*?{([" if c in pattern), default=None)].rpartition("/")[0]
        rest = pattern.removeprefix(f"{fixed}/")
        depth = "**/*" if "**" in rest else "*/" * rest.count("/") + "*"
        names = sorted(glob.glob(depth, root_dir=confine_path(resolve_path(base, fixed)), recursive=True))
        return [posixpath.join(fixed, name) for name in names if compile_glob(rest).fullmatch(name)]

    def list_directory(path: str) -> list[str]:
        return sorted(item.name for item in confine_path(path).glob("*"))

    def stat_path(path: str) -> Record:
        return Record(wrap_natives({"isDirectory": confine_path(path).is_dir, "isFile": confine_path(path).is_file}))

    paths: dict[str, Call] = {
        "resolve": resolve_path,
        "join": _join_paths,
        "normalize": posixpath.normpath,
        "dirname": posixpath.dirname,
        "basename": _get_basename,
        "extname": lambda path: posixpath.splitext(path)[1],
        "relative": lambda base, path: posixpath.relpath(resolve_path(path), resolve_path(base)),
    }
    files: dict[str, Call] = {
        "readdirSync": list_directory,
        "existsSync": lambda path: confine_path(path).exists(),
        "statSync": stat_path,
        "lstatSync": stat_path,
        "realpathSync": resolve_path,
    }
    urls: dict[str, Call] = {
        "URL": lambda path, base: Record(pathname=resolve_path(posixpath.dirname(base), path)),
        "fileURLToPath": lambda url: url["pathname"] if isinstance(url, Record) else url,
    }
    config_helpers = dict.fromkeys(["defineConfig", "normalizePath"], Native(lambda value: value))
    config_helpers |= {"mergeConfig": Native(merge_configs), "loadEnv": Native(lambda *_: env)}
    glob_package = Native(expand_glob, wrap_natives({"sync": expand_glob, "globSync": expand_glob}))
    return {
        "path": Record(wrap_natives(paths), posix=Record(wrap_natives(paths)), sep="/"),
        "fs": Record(wrap_natives(files)),
        "url": Record(wrap_natives(urls)),
        "glob": glob_package,
        "fast-glob": glob_package,
        "webpack-merge": Native(merge_configs, wrap_natives({"merge": merge_configs, "smart": merge_configs})),
        "vite": Record(config_helpers),
        "@vue/cli-service": Record(config_helpers),
    }


def _join_paths(*parts: str) -> str:
    return posixpath.normpath("/".join(filter(None, parts)))


def _get_basename(path: str, extension: str = "") -> str:
    return posixpath.basename(path).removesuffix(extension)
