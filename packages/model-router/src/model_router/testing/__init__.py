"""A scripted model endpoint on loopback, for the Anthropic and OpenAI APIs."""

from model_router.testing.endpoint import ScriptedEndpoint
from model_router.testing.script import Answer, Call, Failure, Request

__all__ = ["Answer", "Call", "Failure", "Request", "ScriptedEndpoint"]
