"""Environment variables: Vite gives the page those that start with `VITE_`, on `import.meta.env`."""

from v2r.lang_vue2.project.app import SourceApp

_BUILT_IN = {"NODE_ENV": "MODE", "BASE_URL": "BASE_URL"}
_VITE_OWN = frozenset({"MODE", "DEV", "PROD", "SSR"})


def get_env_name(name: str, app: SourceApp) -> str:
    """Return the target's name for the source's environment variable `name`."""
    # An old webpack app may define BASE_URL itself, as the URL of its API.
    if name == "BASE_URL" and app.bundler == "webpack" and app.env.get(name, app.base_url) != app.base_url:
        return "VITE_BASE_URL"
    # The target is always built in production mode, so another mode of the source becomes an ordinary variable.
    if name in ("NODE_ENV", "MODE") and app.env.get(name, "production") != "production":
        return f"VITE_{name}"
    if name in _BUILT_IN:
        return _BUILT_IN[name]
    if name.startswith("VITE_") or (name in _VITE_OWN and app.bundler == "vite"):
        return name
    short = name.removeprefix("VUE_APP_")
    is_taken = short != name and (short in app.env or f"VITE_{short}" in app.env)
    return f"VITE_APP_{short}" if is_taken else f"VITE_{short}"


def emit_env_variable(name: str, app: SourceApp) -> str:
    return f"import.meta.env.{get_env_name(name, app)}"


def emit_env_object(app: SourceApp) -> str:
    """Return the replacement of a bare `process.env`, which puts every variable into the bundle."""
    if app.bundler == "vite":
        return "import.meta.env"
    names = sorted({*_BUILT_IN, *app.env, *app.dev_env})
    return "({ " + ", ".join(f"{name}: {emit_env_variable(name, app)}" for name in names if name.isidentifier()) + " })"
