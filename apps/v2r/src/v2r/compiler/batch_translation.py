"""Translates files, in parallel for large inputs. A failure in one file becomes a gap and affects no other file."""

import multiprocessing
import os
import pickle
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor

from v2r.compiler.emit.styles.convert import convert_style_file
from v2r.compiler.fallbacks import read_source_or_empty, render_fallback_outputs
from v2r.compiler.layout import Layout
from v2r.compiler.translator import Translator
from v2r.core.conversion import ConvertedFile
from v2r.core.errors import TranslationError, UserError
from v2r.core.gaps import create_gap
from v2r.lang_vue2.project.app import SCRIPT_EXTENSIONS, STYLE_EXTENSIONS, SourceApp
from v2r.stacks.mapping import Mappings

FILES_PER_PROCESS = 250
"""With fewer files, a process's startup time exceeds the time that it saves."""
STARTUP_FILE_COUNT = 120
"""The approximate number of files that the main process converts while a worker process starts."""


class FileConverter:
    def __init__(self, app: SourceApp, mappings: Mappings, layout: Layout) -> None:
        self._app, self._mappings, self._layout = app, mappings, layout
        self._translator = Translator(app, mappings, layout.files, layout)

    def convert_file(self, path: str) -> ConvertedFile:
        try:
            if path.endswith((".vue", *SCRIPT_EXTENSIONS)):
                return self._translator.translate_file(path)
            if path.endswith(STYLE_EXTENSIONS):
                return convert_style_file(path, self._app, self._layout, self._mappings)
            return ConvertedFile(path, {self._layout.get_output_path(path): (self._app.root / path).read_bytes()})
        except UserError:
            raise
        except TranslationError as translation_error:
            return self._create_fallback(path, translation_error)
        except RecursionError:
            return self._create_fallback(path, TranslationError("file-limit", "its code is nested too deeply"))
        except Exception as error:
            cause = error.strerror if isinstance(error, OSError) else error
            return self._create_fallback(path, TranslationError("compiler-fault", f"{type(error).__name__}: {cause}"))

    def _create_fallback(self, path: str, translation_error: TranslationError) -> ConvertedFile:
        text = read_source_or_empty(self._app, path)
        gap = create_gap(translation_error.code, translation_error.subject, path, translation_error.line, text)
        return ConvertedFile(
            path, dict(render_fallback_outputs(path, text, gap, self._layout, self._get_output_suffix(path))), [gap]
        )

    def _get_output_suffix(self, path: str) -> str | None:
        if not path.endswith((".vue", *SCRIPT_EXTENSIONS)):
            return None
        try:
            return self._translator.project.get_output_suffix(path)
        except Exception:
            return None


def translate_files(app: SourceApp, mappings: Mappings, layout: Layout, jobs: int | None = None) -> list[ConvertedFile]:
    """Convert `layout.files` in at most `jobs` processes. The result is sorted by path."""
    paths = sorted(layout.files)
    script_paths = [path for path in paths if path.endswith((".vue", *SCRIPT_EXTENSIONS))]
    process_count = min(jobs or os.cpu_count() or 1, len(script_paths) // FILES_PER_PROCESS)
    converter = FileConverter(app, mappings, layout)
    converted: dict[str, ConvertedFile] = {}
    if process_count > 1 and not multiprocessing.current_process().daemon:
        batch_size = max(len(script_paths) - STARTUP_FILE_COUNT, process_count) // process_count
        local_count = len(script_paths) - batch_size * (process_count - 1)
        batches = [
            script_paths[start : start + batch_size] for start in range(local_count, len(script_paths), batch_size)
        ]
        # Callers have threads, so forking is unsafe. Batches are contiguous because adjacent files share mixins.
        with ProcessPoolExecutor(process_count - 1, multiprocessing.get_context("spawn")) as pool:
            futures = [pool.submit(_convert_batch, pickle.dumps(converter), batch) for batch in batches]
            converted = {path: converter.convert_file(path) for path in script_paths[:local_count]}
            # The batch of a crashed process is converted below, in the main process.
            converted |= {file.source: file for future in futures if not future.exception() for file in future.result()}
    return [converted.get(path) or converter.convert_file(path) for path in paths]


def _convert_batch(pickled: bytes, paths: Sequence[str]) -> list[ConvertedFile]:
    """`pickled` is serialized in advance: the pool would do it in a thread while the converter's caches change."""
    converter: FileConverter = pickle.loads(pickled)
    return list(map(converter.convert_file, paths))
