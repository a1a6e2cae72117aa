"""The compiler's result for one file. Paths are POSIX, relative to the source or the target; lines are 1-based."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from pydantic import BaseModel

from v2r.core.gaps import Gap


class Link(NamedTuple):
    """Maps a source line range to a line range of `output`. Both ranges are inclusive."""

    source_start: int
    source_end: int
    output: str
    target_start: int
    target_end: int


class Dropped(NamedTuple):
    """A source line range with no React equivalent, such as `Vue.use(Vuex)`."""

    source_start: int
    source_end: int
    reason: str


class HostedComponent(NamedTuple):
    """A component of a hosted package. The package's generated module exports it as `export`."""

    package: str
    export: str
    name: str
    """The name that `specifier` exports, or without `specifier` the name that a plug-in registers."""
    specifier: str = ""
    events: tuple[str, ...] = ()
    """The app's spelling of each event that the name of its callback prop does not determine."""


class HostedLibrary(BaseModel):
    """What the results say about one hosted package."""

    name: str
    version: str
    license: str
    components: list[str]
    files: list[str]
    """The source files that import the package or render its components."""
    pages: list[str] = []
    """The routes that depend on one of `files`."""

    def assign_pages(self, files_by_route: Mapping[str, Set[str]]) -> Self:
        routes = sorted(route for route, files in files_by_route.items() if not files.isdisjoint(self.files))
        return self.model_copy(update={"pages": routes})

    def format_summary(self) -> str:
        return f"{self.name} {self.version}, licence {self.license}, pages: {len(self.pages)}"


@dataclass
class ConvertedFile:
    source: str
    outputs: dict[str, str | bytes] = field(default_factory=dict)
    gaps: list[Gap] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    dropped: list[Dropped] = field(default_factory=list)
    renames: dict[str, set[str]] = field(default_factory=dict)
    """Source identifiers that the outputs rename, such as `$delete` to `remove`."""
    packages: set[str] = field(default_factory=set)
    """npm packages that the outputs import."""
    hosted_components: set[HostedComponent] = field(default_factory=set)
    library_uses: dict[str, int] = field(default_factory=dict)
    """The application count of each mapping, by its key, such as `component:el-table`."""
    fields: int = 0
    """The number of props and state fields. `untyped_fields` counts those typed as `Untyped`."""
    untyped_fields: int = 0


def collect_outputs(files: Iterable[ConvertedFile]) -> dict[str, str | bytes]:
    return {path: content for file in files for path, content in file.outputs.items()}
