"""The schema of `projects/NAME/profile.yaml`, which holds all project-specific settings."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field

from v2r.config.browser_settings import BrowserSettings, ConfigSection, validate_url
from v2r.core.yaml_files import load_yaml


def _validate_legacy_url(url: str) -> str:
    return url if url.startswith("/") and not url.startswith("//") else validate_url(url)


def _validate_relative_path(path: str) -> str:
    path = path.replace("\\", "/")
    if path.startswith("/") or ".." in path.split("/"):
        raise ValueError("expected a path inside the repository, relative to it")
    return path.removeprefix("./").rstrip("/")


RelativePath = Annotated[str, AfterValidator(_validate_relative_path)]


class SourceSettings(ConfigSection):
    """Omitted settings are inferred from the source on every run."""

    repo: Path
    pages_dir: RelativePath | None = None
    entry_glob: RelativePath | None = None
    aliases: dict[str, str] = Field(default_factory=dict)
    build_script: str | None = None
    """The package script whose mode and variables the build uses. It is read, not executed."""
    env: dict[str, str] = Field(default_factory=dict)
    """Values of `process.env` and `import.meta.env` that override the app's `.env` files."""


class TargetSettings(ConfigSection):
    repo: Path
    build_script: str | None = None
    page_file: RelativePath | None = None
    pages_dir: RelativePath | None = None


class ClusterTls(ConfigSection):
    """Files for a `tls://` scheduler, as Dask names them."""

    ca_file: Path
    cert: Path
    key: Path | None = None


class Profile(ConfigSection):
    version: Literal[1] = 1
    source: SourceSettings
    target: TargetSettings | None = None
    fact_sources: list[Path] = Field(default_factory=list)
    """Read-only directories. After `resolve_paths`, the first is `source.repo`."""
    stack: Annotated[str, AfterValidator(lambda name: name.replace("->", "→").replace(" ", ""))] | None = None
    api: Annotated[str, AfterValidator(validate_url)] | None = None
    min_exercised: float = Field(80, ge=0, le=100)
    legacy_url: Annotated[str, AfterValidator(_validate_legacy_url)] | None = None
    repair_rounds: int = Field(3, ge=0, le=20)
    browser: BrowserSettings = Field(default_factory=BrowserSettings)
    cluster_tls: ClusterTls | None = None

    def resolve_paths(self, base_directory: Path) -> Self:
        """Return a copy with all paths resolved against `base_directory`."""

        def resolve_path(path: Path) -> Path:
            return (base_directory / path.expanduser()).resolve()

        copy = self.model_copy(deep=True)
        copy.source.repo = resolve_path(copy.source.repo)
        copy.fact_sources = list(dict.fromkeys([copy.source.repo, *map(resolve_path, copy.fact_sources)]))
        copy.browser = copy.browser.resolve_paths(base_directory)
        if copy.target:
            copy.target.repo = resolve_path(copy.target.repo)
        if tls := copy.cluster_tls:
            tls.ca_file, tls.cert, tls.key = (
                resolve_path(tls.ca_file),
                resolve_path(tls.cert),
                tls.key and resolve_path(tls.key),
            )
        return copy


def load_profile(path: Path) -> Profile:
    """Resolve relative paths against the directory of `path`, or the home if `source.repo` exists only there."""
    profile = load_yaml(path, Profile)
    directory = path.absolute().parent
    candidates = [directory, directory.parent.parent]
    return profile.resolve_paths(
        next((base for base in candidates if (base / profile.source.repo.expanduser()).is_dir()), directory)
    )
