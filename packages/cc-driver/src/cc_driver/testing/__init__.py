"""A scripted Messages endpoint on loopback, for tests with the real Claude Code."""

from cc_driver.testing.endpoint import ScriptedEndpoint
from cc_driver.testing.script import Call, Failure, Reply, Request

__all__ = ["Call", "Failure", "Reply", "Request", "ScriptedEndpoint"]
