"""Tokens, and what they cost."""

from pydantic import BaseModel, ConfigDict, NonNegativeFloat

from model_router.settings import Settings


class Usage(BaseModel):
    """The four counts don't overlap: `input` leaves out what was read from or written to the cache."""

    model_config = ConfigDict(frozen=True)

    input: int = 0
    output: int = 0
    cache_read: int = 0
    cache_write: int = 0

    @property
    def tokens(self) -> int:
        return self.input + self.output + self.cache_read + self.cache_write


class Spend(BaseModel):
    model_config = ConfigDict(frozen=True)

    tokens: int = 0
    money: float = 0

    def __add__(self, other: Spend) -> Spend:
        return Spend(tokens=self.tokens + other.tokens, money=round(self.money + other.money, 9))


class Prices(Settings):
    """Per million tokens, in one currency for all profiles. Cached tokens cost as much as input unless priced."""

    input: NonNegativeFloat
    output: NonNegativeFloat
    cache_read: NonNegativeFloat | None = None
    cache_write: NonNegativeFloat | None = None

    def compute_cost(self, usage: Usage) -> float:
        cache_read = self.input if self.cache_read is None else self.cache_read
        cache_write = self.input if self.cache_write is None else self.cache_write
        cached = usage.cache_read * cache_read + usage.cache_write * cache_write
        return (usage.input * self.input + usage.output * self.output + cached) / 1_000_000
