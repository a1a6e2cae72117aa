"""How much of any app or directory the compiler gets through: gaps, strict tsc, and the share of `Untyped` fields.

python benchmarks/conversion_quality.py [DIRECTORY ...]
"""

import sys
from pathlib import Path

from v2r.compiler.pipeline import convert_app
from v2r.lang_vue2.project.infer import infer_app
from v2r.stacks.load import choose_stack, load_mappings

COLUMNS = ("components", "no language gap", "of those, pass tsc", "fields", "Untyped", "casts")


def measure_conversion(directory: Path) -> list[int]:
    app = infer_app(directory)
    conversion = convert_app(app, load_mappings(choose_stack(app.dependencies)))
    faulty = {problem.file for problem in conversion.type_errors}
    components = [file for file in conversion.files if file.source.endswith(".vue")]
    gap_free = [file for file in components if all(gap.kind == "library" for gap in file.gaps)]
    texts = [text for file in components for text in file.outputs.values() if isinstance(text, str)]
    return [
        len(components),
        len(gap_free),
        sum(faulty.isdisjoint(file.outputs) for file in gap_free),
        sum(file.fields for file in components),
        sum(file.untyped_fields for file in components),
        sum(text.count(" as Untyped") for text in texts),
    ]


def format_row(name: str, counts: list[int]) -> str:
    components, gap_free, checked, fields, untyped, casts = counts
    shares = [f"{part} ({part / max(total, 1):.1%})" for part, total in ((gap_free, components), (checked, gap_free))]
    cells = [components, *shares, fields, f"{untyped} ({untyped / max(fields, 1):.1%})", casts]
    return f"{name[:24]:24}" + "".join(f"{cell:>20}" for cell in cells)


def main(directories: list[Path]) -> None:
    print(" " * 24 + "".join(f"{title:>20}" for title in COLUMNS))
    rows = []
    for directory in directories:
        rows.append(measure_conversion(directory))
        print(format_row(directory.name, rows[-1]), flush=True)
    print(format_row("all", [sum(column) for column in zip(*rows, strict=True)]))


if __name__ == "__main__":
    cases = Path(__file__).parents[1] / "tests" / "cases"
    main([Path(argument) for argument in sys.argv[1:]] or [cases / "plain", cases / "admin"])
