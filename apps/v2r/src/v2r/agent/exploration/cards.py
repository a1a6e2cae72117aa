"""Operator cards: idea-generation instructions with verifiable results, from `cards.toml`."""

import tomllib
from functools import cache
from pathlib import Path

from pydantic import BaseModel

from v2r.agent.exploration.state import SEAT_COUNT

CARDS_PER_SEAT = 3


class Card(BaseModel):
    name: str
    family: str
    action: str
    check: str
    reasoning: str
    limits: str


@cache
def load_cards() -> list[Card]:
    """Load the cards, interleaved so that adjacent ones have different families."""
    table = tomllib.loads(Path(__file__).with_name("cards.toml").read_text("utf-8"))
    families = [
        [Card(name=name, family=family, **card) for name, card in entries.items()] for family, entries in table.items()
    ]
    return [card for row in zip(*families, strict=True) for card in row]


def select_cards(round: int, seat: int) -> list[Card]:
    """Select the cards for `round` (1-based) and `seat` (0-based). Three rounds use every card."""
    first = ((round - 1) * SEAT_COUNT + seat) * CARDS_PER_SEAT
    return [load_cards()[(first + offset) % len(load_cards())] for offset in range(CARDS_PER_SEAT)]
