"""Knowledge entries that count only while their evidence holds."""

from knowledge.admission import Rule, find_rejection_reasons
from knowledge.base import Conflict, KnowledgeBase, Record, View
from knowledge.entry import Entry, Revision, Status
from knowledge.entry_files import dump_entry, read_entry
from knowledge.errors import KnowledgeError, RevisionConflict, UnreadableFile
from knowledge.evidence import BadEvidence, Evidence, Sources, read_evidence, seal
from knowledge.facts import Citation, Claim, Fact, FactLedger, Reading, content_hash
from knowledge.layer import Layer
from knowledge.yaml_format import describe_validation_error, dump_yaml, parse_yaml, read_text

__all__ = [
    "BadEvidence",
    "Citation",
    "Claim",
    "Conflict",
    "Entry",
    "Evidence",
    "Fact",
    "FactLedger",
    "KnowledgeBase",
    "KnowledgeError",
    "Layer",
    "Reading",
    "Record",
    "Revision",
    "RevisionConflict",
    "Rule",
    "Sources",
    "Status",
    "UnreadableFile",
    "View",
    "content_hash",
    "describe_validation_error",
    "dump_entry",
    "dump_yaml",
    "find_rejection_reasons",
    "parse_yaml",
    "read_entry",
    "read_evidence",
    "read_text",
    "seal",
]
