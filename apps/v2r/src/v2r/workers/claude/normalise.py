"""Parses and formats a worker's output, and calls the `normalise` model only if that fails."""

import re
from dataclasses import replace
from pathlib import Path

import json5
from anyio import to_thread
from pydantic import BaseModel

from v2r.compiler.postprocess.formatting import format_scripts
from v2r.toolchain.tool_output import Diagnostic
from v2r.workers.claude.prompt_templates import render_prompt
from v2r.workers.claude.turn_runner import TurnRunner, TurnScope
from v2r.workers.interface import Usage

_FENCED = re.compile(r"^```[\w-]*[ \t]*\n(.*?)^```[ \t]*$", re.DOTALL | re.MULTILINE)


def parse_value[Shape: BaseModel](text: str, model: type[Shape]) -> Shape:
    """Parse the last fenced block of `text`, or else its outermost braces. Raises `ValueError`."""
    blocks = _FENCED.findall(text)
    try:
        return model.model_validate(json5.loads(blocks[-1] if blocks else text[text.find("{") : text.rfind("}") + 1]))
    except RecursionError:
        raise ValueError("it is nested too deeply") from None


async def normalise_value[Shape: BaseModel](
    runner: TurnRunner, scope: TurnScope, text: str, model: type[Shape]
) -> tuple[Shape | str, Usage]:
    """Return the parsed value or an error message, and the usage."""
    usage = Usage()
    for attempt in ("code", "model"):
        try:
            return parse_value(text, model), usage
        except ValueError as error:
            problem = f"The answer is not the JSON object that was asked for: {error}"
        if attempt == "code" and runner.models.has_worker("normalise"):
            request = render_prompt("normalise-value", text=text, problem=problem, schema=model.model_json_schema())
            outcome = await runner.run_turn(replace(scope, kind="normalise", readable=()), request)
            text, usage = outcome.text, outcome.usage
    return problem, usage


def format_files(paths: list[Path]) -> list[Diagnostic]:
    """Format `paths`, removing a byte order mark and an enclosing code fence. Return the syntax errors."""
    texts = {str(path): _strip_code_fence(path.read_text("utf-8-sig", errors="replace")) for path in paths}
    formatted, errors = format_scripts(texts) if texts else ({}, [])
    for name, text in formatted.items():
        # Claude Code makes the worker read a file again once it has been written to.
        if text.encode() != Path(name).read_bytes():
            Path(name).write_bytes(text.encode())
    return errors


def _strip_code_fence(text: str) -> str:
    fenced = _FENCED.fullmatch(text.strip())
    return fenced[1] if fenced else text


async def normalise_files(runner: TurnRunner, scope: TurnScope, changed: list[Path]) -> Usage:
    """Format `changed`, and run one turn for the files with syntax errors. G2 reports any that remain."""
    errors = await to_thread.run_sync(format_files, [path for path in changed if not path.is_symlink()])
    if not errors or not runner.models.has_worker("normalise"):
        return Usage()
    broken = sorted({Path(error.file) for error in errors if error.file})
    repair_scope = replace(scope, kind="normalise", readable=(), writable=broken, tools=())
    outcome = await runner.run_turn(repair_scope, render_prompt("normalise-files", errors=errors))
    await to_thread.run_sync(format_files, broken)
    return outcome.usage
