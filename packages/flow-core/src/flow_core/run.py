"""Opens, reads, answers and forks the run in a directory."""

import shutil
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from io import FileIO
from pathlib import Path
from typing import Any

from pydantic import JsonValue

from flow_core import lock
from flow_core.errors import FlowError
from flow_core.files import read_model, write_model
from flow_core.flow import Flow
from flow_core.journal import Journal, Listener, read_events
from flow_core.records import Event, Holder, Node, Origin, Question, RunInfo

_UNEDITED: Any = object()


@dataclass(frozen=True)
class Run:
    """The name of `folder` is the run's id. Reading is safe while another process holds the lock."""

    folder: Path

    @property
    def id(self) -> str:
        return self.folder.name

    def exists(self) -> bool:
        return (self.folder / "run.json").is_file()

    def create(self, meta: dict[str, JsonValue] | None = None) -> Run:
        """Create the run, unless it exists."""
        if not self.exists():
            (self.folder / "nodes").mkdir(parents=True, exist_ok=True)
            write_model(self.folder / "run.json", RunInfo(id=self.id, created=time.time_ns(), meta=meta or {}))
        return self

    def read_info(self) -> RunInfo:
        if not self.exists():
            raise FlowError(f"There is no run in {self.folder}: run.json is missing.")
        return read_model(self.folder / "run.json", RunInfo)

    @contextmanager
    def open(self, listeners: Sequence[Listener] = ()) -> Iterator[Flow]:
        """Start or resume the run, holding its lock until exit."""
        self.create().read_info()
        with lock.acquire_lock(self.folder), FileIO(self.folder / "events.jsonl", "a") as events:
            yield Flow(self.folder, Journal(events, listeners))

    def get_holder(self) -> Holder | None:
        return lock.get_holder(self.folder)

    def list_nodes(self) -> list[Node[Any]]:
        """Return the finished nodes, ordered by start time."""
        nodes = [read_model(path, Node[Any]) for path in self.folder.glob("nodes/*.json")]
        return sorted(nodes, key=lambda node: node.started)

    def find_node(self, query: str) -> Node[Any]:
        """Match `query` as an id, then as a name (the latest node per scope), then as an id prefix."""
        nodes = self.list_nodes()
        matches = [node for node in nodes if node.id == query.removesuffix(".json")]
        matches = matches or list({node.place: node for node in nodes if node.name == query}.values())
        matches = matches or [node for node in nodes if node.id.startswith(query)]
        if len(matches) != 1:
            problem = "several nodes" if matches else "no node"
            choices = "".join(f"\n  {node.id}" for node in (matches or nodes)[-40:])
            raise FlowError(f"The run {self.id} has {problem} called '{query}'. Choose one of:{choices}")
        return matches[0]

    def events(self, offset: int = 0) -> Iterator[tuple[int, Event]]:
        """Yield the stored events after `offset`, each with the offset of the next."""
        return read_events(self.folder / "events.jsonl", offset)

    def questions(self) -> list[Question]:
        """Return the unanswered questions, oldest first."""
        paths = [path for path in self.folder.glob("questions/*.json") if not self._get_node_path(path.stem).exists()]
        return sorted((read_model(path, Question) for path in paths), key=lambda question: question.asked)

    def answer(self, node_id: str, answer: object) -> None:
        open_question = next((question for question in self.questions() if question.id == node_id), None)
        if open_question is None:
            raise FlowError(f"The run {self.id} has no open question {node_id}.")
        finished = max(time.time_ns(), open_question.asked + 1)
        node = Node[Any](
            id=node_id,
            place=open_question.place,
            name=open_question.name,
            started=open_question.asked,
            finished=finished,
            output=answer,
        )
        write_model(self._get_node_path(node_id), node)

    def fork(self, folder: Path, node: str, output: object = _UNEDITED) -> Run:
        """Copy the nodes that had finished when `node` started to `folder`. `node` reruns unless `output` is set."""
        pivot = self.find_node(node)
        inherited = [earlier for earlier in self.list_nodes() if earlier.finished < pivot.started]
        if output is not _UNEDITED:
            inherited.append(pivot.model_copy(update={"output": output, "edited": True}))
        return self._copy_nodes(folder, inherited, pivot.id)

    def copy_before(self, directory: Path, before: int) -> Run:
        """Copy the nodes that finished before the timestamp `before` to a new run in `directory`."""
        return self._copy_nodes(directory, [node for node in self.list_nodes() if node.finished < before], None)

    def _copy_nodes(self, directory: Path, nodes: list[Node[Any]], pivot: str | None) -> Run:
        if directory.exists():
            raise FlowError(f"{directory} exists already. Give the fork another name.")
        origin = Origin(run=self.id, node=pivot)
        info = RunInfo(id=directory.name, created=time.time_ns(), meta=self.read_info().meta, forked_from=origin)
        directory.parent.mkdir(parents=True, exist_ok=True)
        temporary_run = Run(Path(tempfile.mkdtemp(prefix=".fork-", dir=directory.parent)))
        try:
            (temporary_run.folder / "nodes").mkdir()
            for node in nodes:
                write_model(temporary_run._get_node_path(node.id), node)
            write_model(temporary_run.folder / "run.json", info)
            temporary_run.folder.rename(directory)
        finally:
            shutil.rmtree(temporary_run.folder, ignore_errors=True)
        return Run(directory)

    def _get_node_path(self, node_id: str) -> Path:
        return self.folder / "nodes" / f"{node_id}.json"
