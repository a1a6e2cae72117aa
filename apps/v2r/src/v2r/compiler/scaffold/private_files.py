"""Determines which of a target's files derive from what the source keeps out of git."""

import posixpath
from collections.abc import Callable, Collection, Iterable, Mapping

from v2r.compiler.emit.bundler.environment import get_env_name
from v2r.compiler.layout import get_subpath
from v2r.compiler.scaffold.local_config import LOCAL_CONFIG
from v2r.core.git.private_content import PrivateContent
from v2r.lang_vue2.project.app import SourceApp
from v2r.lang_vue2.project.environment.private_values import find_private_values
from v2r.lang_vue2.project.imports.graph import build_graph

# A page may show or send a private value in any encoding, so recordings are excluded by origin, not by content.
_RECORDINGS = ("tests/parity/scenarios/", "tests/parity/recordings/")
_NOT_IN_PAGES = frozenset({".npmrc", ".env.development.local", LOCAL_CONFIG})


def find_private_content(
    app: SourceApp,
    outputs: Mapping[str, Iterable[str]],
    paths: Collection[str],
    read_content: Callable[[str], str | bytes],
) -> PrivateContent:
    """`outputs` maps each source file to its target paths. `paths` are all generated files, for `read_content`."""
    by_value = PrivateContent(values=find_private_values(app))
    private = {path for source in _find_private_sources(app) for path in outputs.get(source, ())}
    private |= {entry.output for entry in app.entries if entry.html in app.ignored_files}
    public_names = (get_subpath(file, app.public_dir) for file in app.ignored_files if app.public_dir)
    private |= {posixpath.join("public", app.public_prefix, name) for name in public_names if name}
    private |= {LOCAL_CONFIG, *filter(by_value.contains_path, paths)}
    if not app.ignored_config_files.isdisjoint(app.npm_config.files) and app.npm_config.format_npmrc():
        private.add(".npmrc")
    if app.committed and app.committed.style_prelude != app.style_prelude:
        private.add("vite.config.mts")
    if by_value.values:
        private |= {path for path in paths if by_value.occurs_in(path) or by_value.occurs_in(read_content(path))}
    private.intersection_update(paths)
    if private - _NOT_IN_PAGES or _reads_private_setting(app, map(read_content, paths)):
        private.update(_RECORDINGS)
    return PrivateContent(frozenset(private), by_value.values)


def _find_private_sources(app: SourceApp) -> set[str]:
    """A component's output contains the file that one of its blocks names with `src`."""
    if not app.ignored_files:
        return set()
    graph = build_graph(app)
    return {
        *app.ignored_files,
        *(
            path
            for path in graph.files
            if any(edge.kind == "block" and edge.target in app.ignored_files for edge in graph.edges(path))
        ),
    }


def _reads_private_setting(app: SourceApp, contents: Iterable[str | bytes]) -> bool:
    if app.committed is None:
        return False
    names = [get_env_name(name, app) for name, _ in app.env.items() - app.committed.env.items()]
    names += [name for name, _ in app.defines.items() - app.committed.defines.items()]
    encoded = (content.encode() if isinstance(content, str) else content for content in contents if names)
    return app.base_url != app.committed.base_url or any(
        name.encode() in content for content in encoded for name in names
    )
