"""Analysis alone chooses the backend, and gives the reason."""

import pytest
from tests.support.translation import create_component, create_translator

from v2r.compiler.analyze.component import BlockFacts, ComponentAnalysis
from v2r.compiler.analyze.effects import Effect
from v2r.compiler.analyze.module import ModuleAnalysis
from v2r.compiler.emit.template import directives


def analyze_component(directory, template, options=""):
    source = create_component(template, f"props: ['step'], data: () => ({{ n: 0, m: 0 }}), {options}")
    project = create_translator(directory, {"Page.vue": source}).project
    module = ModuleAnalysis(project, project.sources["Page.vue"])
    return ComponentAnalysis(module, module.source.default_component, BlockFacts(), directives.load_modules())


@pytest.mark.parametrize(
    ("template", "options", "reason"),
    [
        ("<a />", "mounted() {}", "it has a lifecycle hook or route guard"),
        ('<a ref="link" />', "", "its instance is used by a ref attribute"),
        ("<a v-focus />", "", "its instance is used by v-focus"),
        ('<a @click="go" />', "methods: { go() { track(this) } }", "its instance is used by this"),
        ("<a>{{ $route.path }}</a>", "", "it uses the instance member $route"),
        ('<a @click="n++; m = n" />', "", "a handler reads n after writing it"),
        ('<a @click="m = n++" />', "", "the assignment to n is not a plain statement"),
        ('<a @click="step = 1" />', "", "it assigns to step, which is not its state"),
        ('<a v-for="n in step" />', "", "the member n cannot be a variable of that name"),
        ('<a v-for="rest in step" />', "", "the template variable rest shadows a generated one"),
        ('<a :title="go" />', "methods: { go() {} }", "it passes the method go as a value"),
        ("<a>{{ go() }}</a>", "methods: { go() { this.n = 1 } }", "rendering writes n"),
        ('<a @click="go" />', "methods: { go() { this.go() } }", "go is recursive"),
        ("<a />", "methods: { go() { later(() => this.step) } }", "a callback uses step after the render"),
        ("<a />", "methods: { go() { while (a) this.n = 1 } }", "it writes or calls n in a loop"),
    ],
)
def test_a_component_gets_a_model_for_a_stated_reason(tmp_path, template, options, reason):
    assert analyze_component(tmp_path, template, options).backend == ("model", reason)


def test_the_effects_of_a_method_are_listed_in_the_order_of_evaluation(tmp_path):
    options = "methods: { go() { this.n += this.step; this.$emit('done', this.m) } }"
    analysis = analyze_component(tmp_path, '<a @click="go" />', options)
    assert analysis.backend.name == "hooks"
    assert analysis.effects.functions["go"] == [
        Effect("read", "step"),
        Effect("read", "n"),
        Effect("write", "n"),
        Effect("emit", "done"),
        Effect("read", "m"),
    ]
