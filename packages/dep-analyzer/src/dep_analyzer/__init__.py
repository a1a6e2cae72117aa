"""A dependency graph of source files, with languages as adapters."""

from dep_analyzer.analyzer import Adapter, Analyzer, Unreadable
from dep_analyzer.graph import Graph
from dep_analyzer.records import Edge, Reference

__all__ = ["Adapter", "Analyzer", "Edge", "Graph", "Reference", "Unreadable"]
