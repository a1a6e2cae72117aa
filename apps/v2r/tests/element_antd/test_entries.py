"""Checks the shipped entries against the installed packages that they cite."""

import json
import re
from pathlib import Path

import pytest
from tests.support.support_code import check_support
from tools.cite_stack import install_sources

from knowledge import find_rejection_reasons, read_entry
from v2r.compiler.analyze.html import is_standard_attribute
from v2r.compiler.names import to_kebab_case
from v2r.lang_vue2.script.options import to_camel_case
from v2r.stacks import catalog
from v2r.stacks.load import choose_stack, load_mappings

STACK = Path(catalog.__file__).with_name("element_antd")


@pytest.fixture(scope="module")
def sources():
    return install_sources(STACK)


@pytest.fixture(scope="module")
def element(sources):
    return sources["element-ui@2.15.14"]


@pytest.fixture(scope="module")
def mappings():
    return load_mappings(choose_stack(["vue", "element-ui"]))


def test_every_entry_cites_lines_that_are_in_the_packages(sources):
    entries = [read_entry(path) for path in sorted((STACK / "entries").rglob("*.yaml"))]
    assert len(entries) > 100
    assert {entry.key: problems for entry in entries if (problems := find_rejection_reasons(entry, sources))} == {}
    for entry in entries:
        cited = {evidence.source for evidence in entry.evidence}
        assert "element-ui" in cited
        assert len(cited) > 1 or not entry.key.startswith(("component:", "service:")) or "*" in entry.key
        assert all(evidence.version and evidence.sha256 and not evidence.excerpt for evidence in entry.evidence)


def test_all_that_element_documents_has_a_rule(element, mappings):
    documented = json.loads((element / "web-types.json").read_text("utf-8"))["contributions"]["html"]["vue-components"]
    missing = []
    for component in documented:
        tag = to_kebab_case(component["name"])
        if tag == "el-component":  # The base class of the others.
            continue
        mapping = mappings.components[tag]
        # web-types.json lists some methods as props.
        tables = {"props": mapping.props | mapping.methods, "events": mapping.events, "slots": mapping.slots}
        members = component | component.get("js", {})
        for kind, table in tables.items():
            names = (to_kebab_case(member["name"]) for member in members.get(kind, []))
            missing += [f"{tag} {kind} {name}" for name in names if name not in table]
    assert missing == []


def test_every_event_that_element_emits_to_an_app_has_a_rule(element, mappings):
    internal_event_prefixes = {"tab-nav-update", "expand", "close", "composition", "tree-node-drag", "dodestroy"}
    missing = []
    for path in sorted((STACK / "entries" / "components").glob("el-*.yaml")):
        source = (element / read_entry(path).evidence[0].path).read_text("utf-8")
        emitted = {to_kebab_case(name) for name in re.findall(r"this\.\$emit\('([\w:-]+)'", source)}
        unknown = emitted - set(mappings.components[path.stem].events)
        missing += [f"{path.stem} {name}" for name in unknown if not name.startswith(tuple(internal_event_prefixes))]
    assert missing == []


def test_every_method_in_elements_types_has_a_rule(element, mappings):
    missing = []
    for tag, mapping in mappings.components.items():
        types = element / "types" / f"{tag.removeprefix('el-')}.d.ts"
        body = types.read_text("utf-8").partition("export declare class")[2] if types.exists() else ""
        methods = re.findall(r"^  (\w+) ?\(", body, re.MULTILINE)
        missing += [
            f"{tag} {name}"
            for name in methods
            if name not in mapping.methods and to_kebab_case(name) not in mapping.props
        ]
    assert missing == []


def test_every_icon_has_a_picture(element, mappings):
    sheet = (element / "packages/theme-chalk/src/icon.scss").read_text("utf-8")
    drawn = " ".join(re.findall(r"svg\.\w+,\s+'([^']+)'", mappings.support["ui/iconTable.ts"])).split()
    assert sorted(set(re.findall(r"^\.el-icon-(\w[\w-]*):before", sheet, re.MULTILINE))) == sorted(drawn)


def test_every_export_that_an_entry_names_exists(mappings):
    named = [export for mapping in mappings.imports.values() for export in mapping.names.values()]
    for export in [*mappings.components.values(), *mappings.services.values(), *mappings.directives.values(), *named]:
        if export.module.startswith("~/"):
            text = next(
                mappings.support[path]
                for suffix in (".ts", ".tsx")
                if (path := export.module[2:] + suffix) in mappings.support
            )
            assert re.search(rf"^export (const |function )?{export.export}\b", text, re.MULTILINE), export


@pytest.mark.slow
def test_the_adapters_pass_strict_types_and_lint(mappings):
    assert check_support(mappings) == []


def test_a_prop_that_is_kept_is_one_that_its_adapter_knows(mappings):
    """An unknown prop would become an HTML attribute without effect, and without a gap or a drop reason."""
    unknown = []
    for tag, mapping in mappings.components.items():
        if not (mapping.adapter and tag.startswith("el-")):
            continue
        name = mapping.module.removeprefix("~/ui/")
        files = [f"ui/{name}.tsx", f"ui/{name.lower()}Model.ts", "ui/adapter.ts", *["ui/Input.tsx"] * ("auto" in tag)]
        code = "".join(mappings.support.get(file, "") for file in files)
        words = {*re.findall(r"\w+", code), *map(to_camel_case, re.findall(r"\$ref\('([\w-]+)", code))}
        supported_names = [
            name for name, rule in (mapping.props | mapping.methods).items() if not (rule.drop or rule.gap)
        ]
        supported_names = [name.removeprefix("$refs.") for name in supported_names]
        unknown += [
            f"{tag} {name}"
            for name in supported_names
            if not (to_camel_case(name).lstrip("$") in words or is_html_attribute(name))
        ]
    assert unknown == []


def is_html_attribute(name):
    return is_standard_attribute(name) or re.fullmatch(r"on[a-z]+|align|auto-complete|referrer-?policy|\$refs", name)
