"""Model profiles, and the table that routes each kind of work to one."""

import os
import re
from typing import Literal, Self
from urllib.parse import urlsplit

from pydantic import Field, PositiveFloat, PositiveInt, field_validator, model_validator

from model_router.errors import ConfigurationError
from model_router.limits import Limits
from model_router.retry import RetryRule
from model_router.settings import Settings, suggest_name
from model_router.usage import Prices, Spend, Usage

DEFAULT_KIND = "default"
DEFAULT_ENDPOINTS = {"anthropic": "https://api.anthropic.com", "openai": "https://api.openai.com/v1"}


class Profile(Settings):
    model: str = Field(min_length=1)
    api: Literal["anthropic", "openai"] = "anthropic"
    endpoint: str | None = None
    token_env: str | None = None
    """The name of the environment variable that holds the token."""
    login: bool = False
    """The calling program authenticates itself, so there is no token. The gateway can't use such a profile."""
    prices: Prices | None = None
    """If None, only token limits apply."""
    limits: Limits | None = None
    """Each scope given here replaces the router's, for calls to this profile."""
    fallbacks: tuple[str, ...] = ()
    """Profiles to try, in order, once the retries for a transient failure are exhausted."""
    stronger: str | None = None
    """The profile to escalate to when this one's answers are inadequate."""
    max_output_tokens: PositiveInt = 8192
    timeout: PositiveFloat = 300

    @field_validator("token_env")
    @classmethod
    def _validate_variable_name(cls, name: str | None) -> str | None:
        if name is not None and not re.fullmatch(r"[A-Z_][A-Z0-9_]*", name):
            raise ValueError("must be the upper-case name of an environment variable, never the token itself")
        return name

    @field_validator("endpoint")
    @classmethod
    def _validate_endpoint(cls, endpoint: str | None) -> str | None:
        if endpoint is None:
            return None
        parts = urlsplit(endpoint)
        if parts.scheme not in ("http", "https") or not parts.hostname:
            raise ValueError("must start with https:// or http://")
        if "@" in parts.netloc or parts.query or parts.fragment:
            raise ValueError("must hold no password or query; name the token's variable in token_env")
        return endpoint.rstrip("/")

    @model_validator(mode="after")
    def _validate_authentication(self) -> Self:
        if self.login and (self.token_env or self.endpoint):
            raise ValueError("login goes with neither token_env nor endpoint")
        if not (self.login or self.token_env or self.endpoint):
            raise ValueError("needs token_env, or login: true, or an endpoint that asks for no token")
        return self

    @property
    def base_url(self) -> str:
        url = self.endpoint or DEFAULT_ENDPOINTS[self.api]
        # Anthropic's clients add /v1 themselves.
        return url.removesuffix("/v1") if self.api == "anthropic" else url

    def read_token(self) -> str | None:
        """Read the token from `token_env` on each use, so that no profile stores it."""
        if self.token_env is None:
            return None
        token = os.environ.get(self.token_env, "").strip()
        if not token:
            raise ConfigurationError(f"The variable {self.token_env}, with the token for {self.model}, is not set.")
        if not re.fullmatch(r"[!-~]+", token):
            raise ConfigurationError(f"The variable {self.token_env} holds spaces or characters that no token has.")
        return token

    def compute_spend(self, usage: Usage) -> Spend:
        return Spend(tokens=usage.tokens, money=self.prices.compute_cost(usage) if self.prices else 0)


class Router(Settings):
    version: Literal[1] = 1
    profiles: dict[str, Profile] = Field(default_factory=dict)
    kinds: dict[str, str] = Field(default_factory=dict)
    """A profile's name for each kind of work. The kind `default` serves all that are not listed."""
    limits: Limits = Limits()
    retry: RetryRule = RetryRule()

    @model_validator(mode="after")
    def _validate_profile_names(self) -> Self:
        uses = [(f"kinds.{kind}", name) for kind, name in self.kinds.items()]
        for owner, profile in self.profiles.items():
            uses += [(f"profiles.{owner}.fallbacks", name) for name in profile.fallbacks]
            uses += [(f"profiles.{owner}.stronger", profile.stronger)] if profile.stronger else []
        for key_path, name in uses:
            if name not in self.profiles:
                raise ValueError(f"{key_path} names no profile: '{name}'; {suggest_name(name, self.profiles)}")
        return self

    def has_route(self, kind: str) -> bool:
        return kind in self.kinds or DEFAULT_KIND in self.kinds

    def route(self, kind: str, *, stronger: bool = False) -> list[Profile]:
        """Return the profile for `kind`, then its fallbacks. If `stronger`, start from its stronger profile, if any."""
        if not self.has_route(kind):
            raise ConfigurationError(f"No model is configured for '{kind}'.")
        first = self.profiles[self.kinds.get(kind) or self.kinds[DEFAULT_KIND]]
        if stronger and first.stronger:
            first = self.profiles[first.stronger]
        return [first, *(self.profiles[name] for name in first.fallbacks)]
