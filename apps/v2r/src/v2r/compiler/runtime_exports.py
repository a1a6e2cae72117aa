"""The runtime module that exports each name which emitted code uses."""

import re
from functools import cache
from pathlib import Path

RUNTIME_DIRECTORY = Path(__file__).parents[1] / "runtime"
_EXPORTS = {
    "react": "Fragment useState",
    "runtime/app": "app",
    "runtime/compiledRender": "compiledRender",
    "runtime/directive": "directive vnodeData",
    "runtime/Dynamic": "Dynamic lazyComponent componentOf",
    "runtime/element": "attributes followDefaultValue inlineStyle property",
    "runtime/events": "all firstTime listeners on withDomEvent",
    "runtime/fields": "bindCheckbox bindInput bindRadio bindSelect bindText cast",
    "runtime/gap": "NotMigrated notMigrated",
    "runtime/h": "functional h mergeData renderFunction",
    "runtime/i18n": "I18n",
    "runtime/KeepAlive": "KeepAlive",
    "runtime/markup": "attribute classNames display each present styles toKey",
    "runtime/model": "Model",
    "runtime/mount": "create mount",
    "runtime/observer": "Component observer",
    "runtime/props": "CommonProps asProps domListeners mergeProps syncEach",
    "runtime/propDefaults": "propDefaults",
    "runtime/reactive": "set unset",
    "runtime/refs": "mergeRefs",
    "runtime/root": "WithRoot inheritProps",
    "runtime/router": "RouterLink RouterView",
    "runtime/scheduler": "nextTick",
    "runtime/withMixin": "withMixin",
    "runtime/snapshot": "snapshot",
    "runtime/slots": "inScope renderSlot",
    "runtime/Transition": "Transition",
    "runtime/TransitionGroup": "TransitionGroup",
}
HELPER_MODULES = {name: module for module, names in _EXPORTS.items() for name in names.split()}
HELPER_TYPES = frozenset({"Component", "CommonProps"})
REDIRECTS = {
    "vue": "runtime/composition",
    "@vue/composition-api": "runtime/composition",
    "vue-demi": "runtime/composition",
    "vue-router": "runtime/router",
    "vue-router/composables": "runtime/router",
    "vuex": "runtime/store",
    "vuex-module-decorators": "runtime/storeModules",
    "vuex-router-sync": "runtime/routerSync",
    "vue-i18n": "runtime/i18n",
}
"""Vue's own libraries, and the support modules that have the same exports."""
COMPILED_AWAY = frozenset({"vue-class-component", "vue-property-decorator", "vuex-class"})


@cache
def read_exports(module: str) -> frozenset[str]:
    name = module.removeprefix("runtime/")
    code = "".join(
        path.read_text("utf-8")
        for pattern in (f"{name}.ts*", f"{name}/index.ts*")
        for path in RUNTIME_DIRECTORY.glob(pattern)
    )
    declared = re.findall(
        r"^export (?:(?:async |abstract )?(?:const|function|class) (\w+)|(default))", code, re.MULTILINE
    )
    listed = [
        part.split()[-1]
        for names in re.findall(r"^export \{([^}]*)", code, re.MULTILINE)
        for part in names.split(",")
        if part.strip()
    ]
    return frozenset(listed + [name or default for name, default in declared])
