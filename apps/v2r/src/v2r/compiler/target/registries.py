"""Makes sure that a target's packages are installed from the source's registries."""

from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import Any

from v2r.core.errors import UserError
from v2r.lang_vue2.project.app import SourceApp
from v2r.lang_vue2.project.packages.manifest import read_manifest
from v2r.lang_vue2.project.packages.npm_config import NpmConfig
from v2r.lang_vue2.project.packages.workspace import find_workspace_root


def get_install_variables(source: NpmConfig, target_directory: Path) -> dict[str, str]:
    """Return npm's variables for a target's packages. The source has the tokens that the target's `.npmrc` omits."""
    directories = filter(None, [find_workspace_root(target_directory), target_directory])
    return source.get_variables() | NpmConfig.find_in(directories).get_variables()


def has_integrity_mismatch(app: SourceApp, name: str, entry: Mapping[str, Any]) -> bool:
    """True if npm resolved the locked version of `name` to another archive than the source's lock file records."""
    if entry.get("version") != app.locked.get(name):
        return False
    locked, resolved = (
        dict(item.partition("-")[::2] for item in integrity.split())
        for integrity in (app.locked_integrity.get(name, ""), entry.get("integrity", ""))
    )
    return any(resolved.get(algorithm, digest) != digest for algorithm, digest in locked.items())


def check_target_registries(
    app: SourceApp, packages: Iterable[str], directory: Path, written_paths: Collection[str]
) -> None:
    """Raise `UserError` if `npm install` in `directory` would query another registry for one of `packages`.

    `written_paths` are the files that V2R maintains there. They never include a pre-existing `.npmrc`.
    """
    required = app.npm_config.read_literal_settings()
    if not required or not any(
        (directory / name).exists() and name not in written_paths for name in (".npmrc", "package.json")
    ):
        return
    configured = NpmConfig.find_in(filter(None, [Path.home(), find_workspace_root(directory), directory]))
    settings, installed = configured.read_literal_settings(), read_manifest(directory).dependencies
    for package in sorted((app.dependencies.keys() - installed.keys()).intersection(packages)):
        key = next(filter(required.__contains__, (f"{package.partition('/')[0]}:registry", "registry")), None)
        if key and key not in settings:
            raise UserError(
                f"The source installs {package} from its own registry, which {directory} does not configure. "
                "npm would install a public package of that name.",
                f"Copy the {key} setting from {app.npm_config.files[-1]} to {directory / '.npmrc'}.",
            )
