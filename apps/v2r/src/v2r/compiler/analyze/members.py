"""The members that a component defines, by kind, and the names that a class cannot use for them."""

from v2r.compiler.analyze.tokens import find_tokens, get_accessed_member
from v2r.lang_vue2.parse.syntax import split_words
from v2r.lang_vue2.script.component import HOOKS, Component

INSTANCE_API = split_words(
    """$attrs $children $data $delete $destroy $el $emit $forceUpdate $listeners $mount $nextTick $off $on $once
    $options $parent $props $refs $root $scopedSlots $set $slots $watch $isServer $uid $vnode $route $router $store
    $t $tc $te $d $n $i18n"""
)
RUNTIME_METHODS = HOOKS | split_words("constructor data provide setup watch render")
"""Methods of a model class that the runtime calls by name."""
MODEL_PROPERTIES = split_words("props emit refs")


class MemberTable:
    def __init__(self, component: Component) -> None:
        self._component = component
        self.props = {prop.name for prop in component.props}
        self.fields = {field.name for field in component.fields}
        self.getters = {getter.name for getter in component.getters}
        self.methods = {method.name for method in component.methods}
        indirect = {member.name for member in (*component.aliases, *component.injections)}
        self.declared = self.fields | self.getters | self.methods | indirect
        """All members except the props."""
        conflicts = self.declared & (self._list_defined_runtime_methods() | MODEL_PROPERTIES)
        self.has_data_method = component.data is not None or self._fields_need_data_method(conflicts)
        conflicts |= (self.declared - self.fields) & RUNTIME_METHODS
        conflicts |= self.declared & {"data"} if self.has_data_method else set()
        self.conflicting = conflicts - indirect
        """Members that a model class cannot declare under their own names."""

    def _list_defined_runtime_methods(self) -> set[str]:
        component = self._component
        options = {
            "watch": component.watchers,
            "provide": component.provide,
            "render": component.render,
            "setup": component.setup,
        }
        defined = {name for name, option in options.items() if option}
        return defined | {hook.name for hook in component.hooks} | {"constructor"}

    def _fields_need_data_method(self, conflicts: set[str]) -> bool:
        """As class fields, they would see each other's values too early, or clash with a method."""
        fields = [field for field in self._component.fields if not field.is_class_field]
        receivers = (token for field in fields if field.value for token in find_tokens(field.value, "this"))
        unavailable = conflicts | self.methods | {name for _, name in filter(None, map(get_accessed_member, receivers))}
        return any(field.name in unavailable for field in fields)
