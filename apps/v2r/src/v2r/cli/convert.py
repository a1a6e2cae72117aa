"""`v2r convert`: the compiler alone."""

import shlex
from collections import Counter
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from v2r.cli.options import AsJson, HomeDirectory
from v2r.cli.output import create_console, print_json
from v2r.compiler.to_directory import WrittenConversion, convert_to_directory
from v2r.config.home import Home

MAX_LISTED_ITEMS = 20


def convert_source(
    source: Annotated[Path, Argument(metavar="SOURCE", help="A Vue 2 app, a directory or a file. It is only read.")],
    target: Annotated[Path, Option("--to", metavar="TARGET", help="The directory to write to.")],
    stack: Annotated[
        str | None, Option("--stack", metavar="NAME", help="Such as vue2->react-antd. Default: by the dependencies.")
    ] = None,
    jobs: Annotated[int | None, Option("--jobs", metavar="N", min=1, help="Processes. Default: the cores.")] = None,
    home: HomeDirectory = None,
    as_json: AsJson = False,
) -> None:
    """Convert an app, a directory or a file to React, with no gates. Exits with 1 if a file has a gap or was kept."""
    source, target = source.expanduser().resolve(), target.expanduser().resolve()
    knowledge = Home.find(home, [source] if source.is_dir() else []).root
    with create_console(stderr=True).status(f"Converting {source.name}"):
        result = convert_to_directory(source, target, stack=stack, home=knowledge, jobs=jobs)
    if as_json:
        print_json(_serialize_result(result))
    else:
        create_console().print("\n".join(_format_result(result, target)), soft_wrap=True)
    if result.skipped_paths or any(file.gaps for file in result.conversion.files):
        raise Exit(1)


def _serialize_result(result: WrittenConversion) -> dict[str, object]:
    conversion = result.conversion
    files = [
        {"source": file.source, "outputs": list(file.outputs), "gaps": file.gaps}
        | {"fields": file.fields, "untyped_fields": file.untyped_fields}
        for file in conversion.files
    ]
    type_errors = [
        {"file": p.file, "line": p.line, "code": p.code, "message": p.message} for p in conversion.type_errors
    ]
    return {
        "files": files,
        "stack": result.stack,
        "scaffold": list(conversion.scaffold),
        "kept": result.skipped_paths,
        "type_errors": type_errors,
        "hosted": result.hosted,
        "notes": conversion.notes,
    }


def _format_result(result: WrittenConversion, target: Path) -> list[str]:
    conversion = result.conversion
    gaps = sorted((gap for file in conversion.files for gap in file.gaps), key=lambda gap: gap.kind)
    components = [file for file in conversion.files if file.source.endswith(".vue")]
    kinds = Counter(gap.kind for gap in gaps)
    lines = [
        *_format_section("Gaps", [f"{gap.file}:{gap.line} [{gap.code}] {gap.message} {gap.fix}" for gap in gaps]),
        *_format_section(
            "Type errors", [f"{p.file}:{p.line} {p.message.splitlines()[0]}" for p in conversion.type_errors]
        ),
        *_format_section("Not written, because V2R did not write them or they were edited since", result.skipped_paths),
        *_format_section("Hosted", [library.format_summary() for library in result.hosted]),
        *_format_section("Notes", conversion.notes),
        f"Converted {len(conversion.files)} files into {target} ({result.stack}).",
        f"{sum(not file.gaps for file in components)} of {len(components)} components have no gap. "
        f"Gaps: {kinds['language']} language, {kinds['library']} library.",
    ]
    if not conversion.existing:
        script = "dev" if "vite.config.mts" in conversion.scaffold else "typecheck"
        lines.append(f"Next: cd {shlex.quote(str(target))} && npm install && npm run {script}")
    return lines


def _format_section(title: str, items: list[str]) -> list[str]:
    overflow = (
        [f"  and {len(items) - MAX_LISTED_ITEMS} more; --json lists them all."] if len(items) > MAX_LISTED_ITEMS else []
    )
    return [f"{title}:", *(f"  {item}" for item in items[:MAX_LISTED_ITEMS]), *overflow, ""] if items else []
