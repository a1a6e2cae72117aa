"""Stores large tool results on disk, and sends the model a path and a preview instead."""

from pathlib import Path

from knowledge import content_hash
from v2r.agent.files.path_policy import RESULTS_ROOT
from v2r.agent.prompt_loader import render_prompt
from v2r.core.files import write_atomically

RESULT_LIMIT = 50_000
GREP_LIMIT = 20_000
ROUND_LIMIT = 200_000
PREVIEW_LENGTH = 2000


def offload_large_results(session_directory: Path, results: list[tuple[str, str]]) -> list[str]:
    """Return the text to send for each `(tool name, text)` in `results`, within the per-result and round limits."""
    texts = [
        _store_result(session_directory, text) if len(text) > (GREP_LIMIT if tool == "Grep" else RESULT_LIMIT) else text
        for tool, text in results
    ]
    for index in sorted(range(len(texts)), key=lambda index: -len(texts[index])):
        if (
            sum(map(len, texts)) > ROUND_LIMIT
            and texts[index] is results[index][1]
            and len(texts[index]) > 2 * PREVIEW_LENGTH
        ):
            texts[index] = _store_result(session_directory, texts[index])
    return texts


def _store_result(session_directory: Path, text: str) -> str:
    name = f"{content_hash(text.encode())}.txt"
    write_atomically(session_directory / RESULTS_ROOT / name, text)
    notice = render_prompt("stored-result", size=f"{len(text):,}", path=f"@{RESULTS_ROOT}/{name}")
    return f"{notice}\n{text[:PREVIEW_LENGTH]}"
