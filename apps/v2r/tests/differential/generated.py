"""Draws pages from a grammar of templates, state, watchers and handlers, each with a sequence of actions."""

import re
from string import Template

from apps.v2r.tests.differential.harness import TEST_DIRECTORY
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st

SKELETONS_DIRECTORY = TEST_DIRECTORY / "skeletons"

# The first list of each pair needs only primitive state, which the compiler may turn into useState.
VALUES = (
    [
        "n",
        "s",
        "flag",
        "n * 2",
        "n % 3",
        "s.length",
        "!flag",
        "s + n",
        "n > 1",
        "flag && s",
        "s || null",
        "flag ? n : ''",
    ],
    ["list", "list.length", "box", "box.a", "box.extra", "total", "first && first.id", "both", "describe(n)"],
)
WRITES = (
    ["n++", "n--", "n = 0", "n += s.length", "flag = !flag", "s += 'x'", "s = ''", "s = String(n)", "flag = n > 1"],
    [
        "list.push({ id: ++last, done: false })",
        "list.unshift({ id: ++last, done: true })",
        "list.pop()",
        "list.splice(1, 1)",
        "list.reverse()",
        "list.sort((a, b) => a.id - b.id)",
        "list = list.filter(item => !item.done)",
        "box.a++",
        "box = { a: n }",
        "$set(box, 'extra', n)",
        "$delete(box, 'extra')",
        "both = n + 2",
        "note(total)",
        "$nextTick(() => note($el.textContent.replace(/ /g, '')))",
        "afterAwait()",
        "afterTimer()",
    ],
)
MODELS = (
    ['<input v-model="s" />', '<input v-model.number="n" />', '<input v-model="flag" type="checkbox" />'],
    [
        '<input v-model.trim.lazy="box.extra" />',
        '<select v-model="n"><option v-for="i in 3" :value="i">{{ i }}</option></select>',
    ],
)
WATCHERS = [
    "n(now, before) { this.note('n', before, now) }",
    "s: { immediate: true, handler(now) { this.note('s', now) } }",
    "flag() { this.n++ }",
    "list(now, before) { this.note('list', now === before) }",
    "box: { deep: true, handler(now) { this.note('box', now) } }",
    "'box.a'(now) { this.s = 'a' + now }",
    "total(now, before) { this.note('total', before, now) }",
]
CHILD_PROPS = [
    ':amount="$value"',
    'v-model="n"',
    ':text.sync="s"',
    '@ping="$write"',
    '@click.native="$write"',
    'title="t"',
]
BINDINGS = [
    ':title="$value"',
    ':class="{ on: $value }"',
    ":style=\"{ order: n, color: ($value) ? 'red' : '' }\"",
    ':hidden="$value"',
    ':data-x="$value"',
    'v-show="$value"',
]


class PageGenerator:
    def __init__(self, draw, is_rich):
        self.draw, self.is_rich, self.child_count = draw, is_rich, 0

    def draw_one(self, choices):
        return self.draw(st.sampled_from(choices))

    def draw_subset(self, choices, max_size):
        return self.draw(st.lists(st.sampled_from(choices), max_size=max_size, unique=True))

    def draw_expression(self, pair, local_choices=()):
        return self.draw_one([*local_choices, *pair[0], *(pair[1] if self.is_rich else [])])

    def draw_writes(self, local_choices=()):
        return "; ".join(self.draw_expression(WRITES, local_choices) for _ in range(self.draw_one([1, 1, 2, 3])))

    def draw_attributes(self, choices, values):
        chosen = self.draw_subset(choices, 3)
        # Vue leaves an attribute stale when an array is mutated in place. No app relies on that, so bind a copy.
        expressions = (self.draw_expression(VALUES, values).replace("list", "list.slice()") for _ in chosen)
        return " ".join(Template(text).substitute(value=next(expressions), write=self.draw_writes()) for text in chosen)

    def draw_content(self, depth, values=(), writes=()):
        nodes = (self.draw_node(depth, values, writes) for _ in range(self.draw_one([1, 2, 3])))
        return self.draw_one(["", " ", "\n"]).join(nodes)

    def draw_node(self, depth, values, writes):
        nested = ["element", "element", "branches", "loop", "child", "child"] if depth else []
        match self.draw_one([*nested, "text", "button", "button", "model"]):
            case "text":
                return f"{self.draw_one(['', 'a ', '&lt;'])}{{{{ {self.draw_expression(VALUES, values)} }}}}"
            case "button":
                modifier = self.draw_one(["", "", ".stop"])
                return f'<button @click{modifier}="{self.draw_writes(writes)}">go</button>'
            case "model":
                return self.draw_expression(MODELS)
            case "element":
                return self.draw_element(depth, values, writes)
            case "branches":
                conditions = [
                    f'v-if="{self.draw_expression(VALUES, values)}"',
                    f'v-else-if="{self.draw_expression(VALUES, values)}"',
                    "v-else",
                ]
                kinds = [self.draw_element, self.draw_child]
                return "".join(
                    self.draw_one(kinds)(depth, values, writes, condition)
                    for condition in conditions[: self.draw_one([1, 2, 3])]
                )
            case "loop" if self.is_rich and "item.id" not in values:
                inner = (
                    (*values, "item.id", "item.done", "index"),
                    (*writes, "item.done = !item.done", "list.splice(index, 1)"),
                )
                key = self.draw_one(["item.id", "index"])
                loop = f'v-for="(item, index) in list" :key="{key}"'
                return f"<section>{self.draw_one([self.draw_element, self.draw_child])(depth, *inner, loop)}</section>"
            case "loop":
                return self.draw_element(depth, (*values, "i"), writes, 'v-for="i in Math.abs(n) % 3"')
        return self.draw_child(depth, values, writes)

    def draw_element(self, depth, values, writes, structure=""):
        tag = self.draw_one(["div", "span", "b", "article"])
        attributes = self.draw_attributes(BINDINGS, values)
        return f"<{tag} {structure} {attributes}>{self.draw_content(depth - 1, values, writes)}</{tag}>"

    def draw_child(self, depth, values, writes, structure=""):
        self.child_count += 1
        slots = {
            "": lambda: "",
            "default": lambda: self.draw_content(depth - 1, values, writes),
            "scoped": lambda: (
                f'<template #detail="{{ own }}">{self.draw_content(depth - 1, (*values, "own"), writes)}</template>'
            ),
        }
        attributes = self.draw_attributes([*CHILD_PROPS, *BINDINGS[1:3], BINDINGS[-1]], values)
        return (
            f'<Child {structure} tag="c{self.child_count}" {attributes}>{slots[self.draw_one(list(slots))]()}</Child>'
        )


@st.composite
def draw_case(draw):
    page = PageGenerator(draw, is_rich=draw(st.integers(0, 3)) < 3)
    buttons = "".join(f'<button @click="{page.draw_writes()}">do</button>' for _ in range(3))
    template = buttons + "".join(page.draw_content(3) for _ in range(2))
    skeleton = (SKELETONS_DIRECTORY / ("Rich.vue" if page.is_rich else "Simple.vue")).read_text("utf-8")
    text = skeleton.replace("<!-- content -->", template).replace(
        "/* watchers */", ", ".join(page.draw_subset(WATCHERS, 4))
    )
    files = {"index.vue": text, "Child.vue": (SKELETONS_DIRECTORY / "Child.vue").read_text("utf-8")}
    return files, draw(st.lists(st.integers(0, 30), min_size=12, max_size=20))


def list_drawn_names(count):
    """Zero-padded, so that no name contains another and `-k` selects exactly one."""
    return [f"drawn-{index:02}" for index in range(count)]


def draw_cases(count, random_seed=0):
    """Return `count` cases by name, each as its files and control indexes. Deterministic for a `random_seed`."""
    drawn = []

    @seed(random_seed)
    @settings(max_examples=count, phases=[Phase.generate], database=None, suppress_health_check=list(HealthCheck))
    @given(draw_case())
    def collect_case(case):
        drawn.append(case)

    collect_case()
    return dict(zip(list_drawn_names(count), drawn, strict=True))


def group_events_by_component(run):
    """Sort each step's events by the child that logged them, since unrelated components may update in any order."""

    def get_component_tag(event):
        return match[0] if (match := re.match(r"c\d+ ", event)) else ""

    return run | {"trace": [step | {"events": sorted(step["events"], key=get_component_tag)} for step in run["trace"]]}
