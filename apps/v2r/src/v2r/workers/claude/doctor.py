"""Checks the model configuration. It calls no model, so it can't tell whether a token is accepted."""

from typing import NamedTuple

from cc_driver import StartupError, probe_version
from model_router import ConfigurationError, Profile
from v2r.config.home import Home
from v2r.config.models import WORKER_KINDS, Models, get_models_path, load_models
from v2r.workers.claude.program import get_claude_program


class ModelCheck(NamedTuple):
    name: str
    ok: bool
    detail: str
    fix: str = ""


def check_models(home: Home) -> list[ModelCheck]:
    models = load_models(home)
    if not models.profiles:
        return [ModelCheck("models", True, f"none in {get_models_path(home)}, so the compiler works alone")]
    checks = [_check_profile(name, profile, models) for name, profile in models.profiles.items()]
    if kinds := [kind for kind in WORKER_KINDS if models.has_worker(kind)]:
        return [*checks, _check_program(models, kinds)]
    return [*checks, ModelCheck("workers", True, "none: they need a profile with 'api: anthropic' for their kind")]


def _check_profile(name: str, profile: Profile, models: Models) -> ModelCheck:
    title = f"model {name}"
    try:
        profile.read_token()
    except ConfigurationError as error:
        return ModelCheck(title, False, str(error), f"Set {profile.token_env} in the shell that runs v2r.")
    kinds = [kind for kind, profile_name in models.kinds.items() if profile_name == name]
    details = [
        f"{profile.model} through Claude Code's sign-in" if profile.login else f"{profile.model} at {profile.base_url}",
        *([f"for {', '.join(kinds)}"] if kinds else []),
        *([] if profile.prices else ["no prices, so only the limits in tokens hold"]),
    ]
    return ModelCheck(title, True, "; ".join(details))


def _check_program(models: Models, kinds: list[str]) -> ModelCheck:
    try:
        return ModelCheck("Claude Code", True, f"{probe_version(get_claude_program(models))}, for {', '.join(kinds)}")
    except StartupError as error:
        fix = "Correct claude_code, or remove it to use the pinned version." if models.claude_code else "Check npm."
        return ModelCheck("Claude Code", False, str(error), fix)
