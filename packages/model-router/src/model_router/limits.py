"""Spending limits. Every omitted value has a finite default."""

from pydantic import NonNegativeFloat, NonNegativeInt

from model_router.errors import BudgetExceeded
from model_router.settings import Settings
from model_router.usage import Spend


class Limit(Settings):
    tokens: NonNegativeInt
    money: NonNegativeFloat

    def check_spend(self, scope: str, spent: Spend) -> None:
        if spent.tokens >= self.tokens:
            raise BudgetExceeded(scope, "tokens", spent.tokens, self.tokens)
        if spent.money >= self.money:
            raise BudgetExceeded(scope, "money", spent.money, self.money)


class TurnLimit(Limit):
    tokens: NonNegativeInt = 3_000_000
    money: NonNegativeFloat = 3


class UnitLimit(Limit):
    tokens: NonNegativeInt = 10_000_000
    money: NonNegativeFloat = 10


class RunLimit(Limit):
    tokens: NonNegativeInt = 100_000_000
    money: NonNegativeFloat = 50


class Limits(Settings):
    """A turn is one prompt with all the calls that it causes, a unit is one piece of work, and a run is all of them."""

    turn: TurnLimit = TurnLimit()
    unit: UnitLimit = UnitLimit()
    run: RunLimit = RunLimit()
