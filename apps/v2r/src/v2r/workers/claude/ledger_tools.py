"""The coverage ledger, as MCP tools of a transcode worker."""

from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from cc_driver import Tool
from v2r.core.conversion import Link
from v2r.core.findings import Finding
from v2r.workers.claude.prompt_templates import render_prompt
from v2r.workers.interface import Claims


class _Link(BaseModel):
    model_config = ConfigDict(extra="forbid")

    source_start: int
    source_end: int
    output: str
    target_start: int
    target_end: int


class _Transaction(BaseModel):
    model_config = ConfigDict(extra="forbid")

    source: str
    links: list[_Link] = Field(min_length=1)


def create_ledger_tools(claims: Claims) -> list[Tool]:
    def record_claims(arguments: dict[str, Any]) -> str:
        transaction = _Transaction.model_validate(arguments)
        if errors := claims.record_claims(transaction.source, [Link(**dict(link)) for link in transaction.links]):
            raise ValueError("\n".join(["Nothing was recorded.", *errors]))
        return f"Recorded.\n{describe_ledger(claims.find_unclaimed())}"

    empty_schema = {"type": "object", "properties": {}}
    return [
        Tool("ledger_claim", render_prompt("tool-claim"), _Transaction.model_json_schema(), record_claims),
        Tool(
            "ledger_status",
            render_prompt("tool-status"),
            empty_schema,
            lambda _: describe_ledger(claims.find_unclaimed()),
        ),
    ]


def describe_ledger(findings: Sequence[Finding]) -> str:
    return render_prompt("ledger", findings=findings)
