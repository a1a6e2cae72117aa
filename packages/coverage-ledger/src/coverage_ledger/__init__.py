"""File and line accounting, in transactions."""

from coverage_ledger.audit import Problem, audit
from coverage_ledger.ledger import Ledger, LedgerError, Transaction
from coverage_ledger.line_map import LineMap
from coverage_ledger.records import Claim, Item, Range, fingerprint

__all__ = [
    "Claim",
    "Item",
    "Ledger",
    "LedgerError",
    "LineMap",
    "Problem",
    "Range",
    "Transaction",
    "audit",
    "fingerprint",
]
