"""Route each kind of work to a model profile, with prices, budgets and one retry rule."""

from model_router.budget import Budget, Meter
from model_router.errors import BudgetExceeded, ConfigurationError, ContextOverflow, ModelError
from model_router.gateway import Gateway
from model_router.limits import Limits
from model_router.messages import Message, Reply, Tool, ToolCall
from model_router.profiles import Profile, Router
from model_router.retry import RetryRule
from model_router.usage import Prices, Spend, Usage

__all__ = [
    "Budget",
    "BudgetExceeded",
    "ConfigurationError",
    "ContextOverflow",
    "Gateway",
    "Limits",
    "Message",
    "Meter",
    "ModelError",
    "Prices",
    "Profile",
    "Reply",
    "RetryRule",
    "Router",
    "Spend",
    "Tool",
    "ToolCall",
    "Usage",
]
