"""Parses and writes the `## Answer` section of a ticket, which the user edits."""

import re
import textwrap
from pathlib import Path
from typing import get_args

from pydantic import JsonValue, RootModel, ValidationError

from knowledge import UnreadableFile, describe_validation_error, dump_yaml, parse_yaml, read_text
from v2r.core.errors import UserError
from v2r.core.validation import suggest_match
from v2r.tickets.ticket import HOSTED_CODE, PAGE_CODE, Answer, Decision, get_entry_key

HEADING = "## Answer"
_FIELDS = ("decision", "reason", "evidence", "key", "scope")
_FIELD = re.compile(r"[*_]*([A-Za-z]+)[*_]*\s*[:：][*_]*\s*(.*)")
_SYNONYMS = {"by hand": "hand", "do by hand": "hand", "leave to a worker": "worker"}
_Mapping = RootModel[dict[str, JsonValue]]


def make_answer(**fields: object) -> Answer:
    """Validate `fields` from the CLI or a client. Raise `UserError` if they are invalid."""
    try:
        return Answer.model_validate(fields)
    except ValidationError as error:
        raise UserError(f"The answer can't be used: {describe_validation_error(Answer, error)[1]}") from error


def read_mapping(path: Path) -> dict[str, JsonValue]:
    try:
        return parse_yaml(_Mapping, read_text(path), path).root
    except UnreadableFile as error:
        raise UserError(str(error), "Give a YAML file that holds the mapping alone.") from error


def render_blank_answer(code: str, subject: str) -> str:
    key = "component" if code == HOSTED_CODE else get_entry_key(code, subject)
    name = {HOSTED_CODE: "hosted", PAGE_CODE: "page"}.get(code, "mapping" if key else "plain")
    skeleton = Path(__file__).with_name("forms") / f"{(key or '').partition(':')[0]}.yaml"
    form = (skeleton.parent / f"{name}.md").read_text("utf-8")
    return form.replace("SKELETON\n", skeleton.read_text("utf-8")) if key else form


def write_answer(text: str, answer: Answer, by: str, blank: str) -> str:
    """Return `text` with `answer`. Previous content other than `blank` moves to an `## Earlier answer` section."""
    lines = text.split("\n")
    start, end = _find_answer_section(lines) or (len(lines), len(lines))
    earlier = "\n".join(lines[start + 1 : end]).strip()
    new = [HEADING, "", f"<!-- Answered by {' '.join(by.replace('>', ' ').split())}. -->", "", format_answer(answer)]
    if earlier and earlier != blank.strip():
        new += ["## Earlier answer", "", textwrap.indent(earlier, "    "), ""]
    return "\n".join([*lines[:start], *new, *lines[end:]])


def format_answer(answer: Answer) -> str:
    parts = [f"Decision: {answer.decision}", f"Reason: {' '.join(answer.reason.split())}".rstrip()]
    parts += [f"Key: {' '.join(answer.key.split())}"] if answer.key else []
    parts += [f"Scope: {answer.scope}"] if answer.scope != "home" else []
    if answer.evidence:
        parts.append("\n".join(["Evidence:", *(f"- {' '.join(cited.splitlines())}" for cited in answer.evidence)]))
    if answer.mapping:
        parts.append(f"```yaml\n{dump_yaml(answer.mapping)}```")
    return "\n\n".join(parts) + "\n"


def read_answer(text: str, path: Path) -> Answer | None:
    """Return None if `text` has no decision yet. Raise `UnreadableFile` with the line number if it is invalid."""
    lines = text.split("\n")
    section = _find_answer_section(lines)
    if section is None:
        raise UnreadableFile(path, len(lines), f"The heading '{HEADING}' is missing. Put it back above the answer.")
    fields, line_numbers = _read_fields(lines, section, path)
    decision = " ".join(fields.pop("decision", [])).strip("`'\".* ").lower()
    decision = _SYNONYMS.get(decision, decision)
    if not decision:
        return None
    choices = get_args(Decision)
    if decision not in choices:
        hint = suggest_match(decision, choices) or f"Write one of {', '.join(choices)}."
        raise UnreadableFile(path, line_numbers["decision"], f"'{decision}' is no decision. {hint}")
    block, cited = fields.pop("mapping", []), fields.pop("evidence", [])
    values: dict[str, object] = {name: " ".join(words) for name, words in fields.items() if words}
    if decision == "map":
        values["evidence"] = [item.strip("`") for item in cited]
        values["mapping"] = parse_yaml(_Mapping, "\n".join(block), path, line_numbers.get("mapping", 0) + 1).root
    try:
        return Answer.model_validate({"decision": decision, **values})
    except ValidationError as error:
        location, reason = describe_validation_error(Answer, error)
        line = line_numbers.get(str(location[0])) if location else None
        raise UnreadableFile(path, line or line_numbers["decision"], reason[0].upper() + reason[1:]) from error


def find_field_line(text: str, field: str) -> int:
    """Return the line number of `field` in the valid answer in `text`, or that of the decision if it is absent."""
    lines = text.split("\n")
    _, line_numbers = _read_fields(lines, _find_answer_section(lines) or (0, 0), Path())
    return line_numbers.get(field) or line_numbers.get("decision", 1)


def _find_answer_section(lines: list[str]) -> tuple[int, int] | None:
    start = next((index for index, line in enumerate(lines) if line.rstrip().lower() == HEADING.lower()), None)
    if start is None:
        return None
    fenced = False
    for index in range(start + 1, len(lines)):
        fenced ^= lines[index].startswith("```")
        if lines[index].startswith("## ") and not fenced:
            return start, index
    return start, len(lines)


def _read_fields(lines: list[str], section: tuple[int, int], path: Path) -> tuple[dict[str, list[str]], dict[str, int]]:
    """Return each field's lines, and each field's first line number."""
    fields: dict[str, list[str]] = {}
    line_numbers: dict[str, int] = {}
    current, fenced, commented = "", False, False
    for number, raw in enumerate(lines[section[0] + 1 : section[1]], section[0] + 2):
        line = raw.strip()
        if fenced:
            fenced = not raw.startswith("```")
            fields["mapping"] += [raw] if fenced else []
            continue
        if commented or line.startswith("<!--"):
            commented = "-->" not in line
            continue
        field = _FIELD.fullmatch(line)
        name = "mapping" if line.startswith("```") else field[1].lower() if field else ""
        if name in _FIELDS or line.startswith("```"):
            if name in fields:
                raise UnreadableFile(path, number, f"The {name} is given twice. Keep one.")
            fenced = name == "mapping"
            fields[name], line_numbers[name] = [field[2]] if field and field[2] else [], number
            current = "" if fenced else name
        elif name and (hint := suggest_match(name, _FIELDS)):
            raise UnreadableFile(path, number, f"'{name}' is no field of an answer. {hint}")
        elif line and (current in ("reason", "evidence") or (current and not fields[current])):
            fields[current] += filter(None, [re.sub(r"^[-*+](\s+|$)", "", line)])
        elif line:
            raise UnreadableFile(path, number, "This line belongs to no field. Put remarks under '## Notes'.")
    if fenced:
        raise UnreadableFile(path, line_numbers["mapping"], "The YAML block is not closed. End it with ```.")
    return fields, line_numbers
