"""Moves the Vite settings that depend on the source's ignored files into a file that the target ignores too."""

import json
from collections.abc import Mapping
from dataclasses import replace

from v2r.compiler.scaffold import templates
from v2r.compiler.scaffold.code_search import has_reference
from v2r.compiler.scaffold.environment import TITLE_VARIABLE
from v2r.lang_vue2.project.app import SourceApp

LOCAL_CONFIG = "vite.config.local.json"
_PLUGIN = "tooling/local-config.mjs"


def create_committed_app(app: SourceApp) -> SourceApp:
    """Return `app` with the settings that may be written into committed configuration and HTML files."""
    if app.committed is None:
        return app
    committed = app.committed
    title = app.title if app.title == committed.title else f"%{TITLE_VARIABLE}%"
    defines = {name: code for name, code in committed.defines.items() if name in app.defines}
    proxy = [rule for rule in committed.proxy if rule in app.proxy]
    return replace(app, defines=defines, base_url=committed.base_url, proxy=proxy, title=title)


def create_local_config(app: SourceApp, outputs: Mapping[str, str | bytes]) -> dict[str, str]:
    """Return the settings file and the plugin that loads it, or nothing if no setting is local."""
    if app.committed is None:
        return {}
    settings = {
        "base": app.base_url if app.base_url != app.committed.base_url else None,
        "define": {
            name: code
            for name, code in app.defines.items()
            if app.committed.defines.get(name) != code and has_reference(outputs, name)
        },
        "proxy": {
            rule.prefix: {"target": rule.target, "ws": rule.websocket, "rewrite": rule.rewrite}
            for rule in app.proxy
            if rule.target and rule not in app.committed.proxy
        },
    }
    if not any(settings.values()):
        return {}
    text = json.dumps({key: value for key, value in settings.items() if value}, indent=2, ensure_ascii=False)
    return {LOCAL_CONFIG: text + "\n", _PLUGIN: templates.read_template(_PLUGIN)}
