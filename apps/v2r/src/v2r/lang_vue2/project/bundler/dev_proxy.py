"""Reads the proxy rules of the dev server."""

from v2r.lang_vue2.parse import syntax
from v2r.lang_vue2.project.app import Proxy
from v2r.lang_vue2.project.static.bundler_config import BundlerConfig, get_last_string
from v2r.lang_vue2.project.static.values import Closure, Opaque, Record, Regex, Value, get_properties, to_list


def read_proxy(config: BundlerConfig) -> list[Proxy]:
    proxies: dict[str, Proxy] = {}
    for _, table in config.find_properties(r"(devServer|server) proxy$|proxyTable$"):
        for key, rule in ({"/": table} if isinstance(table, str) else get_properties(table)).items():
            fields = get_properties(rule) if isinstance(rule, Record) else {"target": rule}
            for prefix in to_list(fields.get("context", key)):
                if isinstance(prefix, str) and not prefix.isdecimal():
                    rewrite = _read_path_rewrite(fields.get("pathRewrite") or fields.get("rewrite"), config)
                    proxies[prefix] = Proxy(
                        prefix, get_last_string([fields.get("target")]), rewrite, fields.get("ws") is True
                    )
    return list(proxies.values())


def _read_path_rewrite(rule: Value, config: BundlerConfig) -> tuple[tuple[str, str], ...]:
    if isinstance(rule, Closure):
        calls = [node for node in syntax.walk_tree(rule.node) if syntax.get_callee_text(node).endswith(".replace")]
        replaced = config.call_function(rule, Opaque(("path",))) if calls else None
        old, new = (*replaced.arguments, None, None)[:2] if isinstance(replaced, Opaque) else (None, None)
        rule = {old.literal[1:].rpartition("/")[0].replace("\\/", "/") if isinstance(old, Regex) else old: new}
    return tuple(
        (old, new) for old, new in get_properties(rule).items() if isinstance(old, str) and isinstance(new, str)
    )
