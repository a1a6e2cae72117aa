"""The bundler invocation that a package script makes."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class BuildCommand:
    script: str | None = None
    mode: str = "production"
    variables: dict[str, str] = field(default_factory=dict)
    """Environment variables that the script sets, as with `cross-env`. They override the `.env` files."""
    bundler: str | None = None
    """The bundler's program name, if the script calls it directly."""
    arguments: tuple[str, ...] = ()
    config_file: str | None = None
    env_files: tuple[str, ...] = ()
    """The files that a wrapper such as `dotenv -e` or `env-cmd -f` loads, from the highest precedence."""
