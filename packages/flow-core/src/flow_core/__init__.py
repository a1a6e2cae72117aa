"""Resumable workflows as plain async code."""

from flow_core.batches import ReportOutput, run_batch
from flow_core.blobs import BlobStore, Manifest
from flow_core.directories import hash_directory, list_directory
from flow_core.errors import DamagedFile, FlowError, RunLocked, Waiting
from flow_core.files import read_model, write_durably, write_model
from flow_core.flow import Flow, Retry
from flow_core.identity import hash_value
from flow_core.journal import Listener
from flow_core.lock import list_descendants, terminate_processes
from flow_core.records import Event, Holder, Node, Process, Question, RunInfo
from flow_core.run import Run

__all__ = [
    "BlobStore",
    "DamagedFile",
    "Event",
    "Flow",
    "FlowError",
    "Holder",
    "Listener",
    "Manifest",
    "Node",
    "Process",
    "Question",
    "ReportOutput",
    "Retry",
    "Run",
    "RunInfo",
    "RunLocked",
    "Waiting",
    "hash_directory",
    "hash_value",
    "list_descendants",
    "list_directory",
    "read_model",
    "run_batch",
    "terminate_processes",
    "write_durably",
    "write_model",
]
