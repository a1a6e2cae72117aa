"""A condition may use `&&` only if its state is always a boolean: React renders `0`, where Vue renders nothing."""

import pytest
from tests.support.translation import create_component, translate_source


def translate_toggle(directory, attributes="", statement=""):
    template = f'<p><a {attributes} /><b v-if="open">open</b></p>'
    options = f"data: () => ({{ open: true }}), mounted() {{\n{statement}\n}}"
    return translate_source(directory, create_component(template, options))[1]


@pytest.mark.parametrize(
    "attributes",
    [
        '@click="open = 0"',
        '@click="open=0"',
        '@click="open\n=\n0"',
        ':title="a == 1" @click="open = 0"',
        ':title="a == 1" :visible.sync="open"',
        '@click="other = true, open = 0"',
        '@click="open &= 1"',
        '@click="open--"',
        '@click="[open] = [0]"',
        '@click="({ open } = other)"',
    ],
)
def test_a_write_in_the_template_is_found_however_it_is_spelt(tmp_path, attributes):
    assert "(vm.open) ? (" in translate_toggle(tmp_path, attributes=attributes)


@pytest.mark.parametrize(
    "statement",
    [
        "this.open=0",
        "load().then(rows => this.open = rows.length)",
        "if (a === b) this.open = 0",
        "this['open'] = 0",
        "this.open &&= 0",
        "({ count: this.open } = result)",
        "this.open = !a && 0",
        "[this.open = true] = result",
    ],
)
def test_a_write_in_the_script_is_found_however_it_is_spelt(tmp_path, statement):
    assert "(vm.open) ? (" in translate_toggle(tmp_path, statement=statement)


@pytest.mark.parametrize(
    "statement",
    [
        "this.open=false",
        "this.open = !this.open // flip",
        "// this.open = 0",
        "log('open = 0')",
        "if (this.open == 0) a()",
    ],
)
def test_state_that_stays_a_boolean_keeps_the_short_condition(tmp_path, statement):
    assert "(vm.open) && (" in translate_toggle(tmp_path, statement=statement)
