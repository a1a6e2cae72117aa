"""Sign in to the original once, for all of its pages."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from v2r.browser.explore.route_urls import create_url_pattern, expand_url_template, get_route_url, get_url_template
from v2r.browser.explore.user_scenarios import StepError, play_steps, read_step_secrets, resolve_control
from v2r.browser.explore.walk import Session, Walk, WalkContext
from v2r.browser.network.credential_masking import CredentialMasker, read_secret
from v2r.browser.original.probes import Hints
from v2r.browser.recording import Action, Storage
from v2r.config.browser_settings import SignIn, Step
from v2r.core.errors import UserError
from v2r.lang_vue2.project.app import SourceApp
from v2r.lang_vue2.project.routes.page import Page

_SIGN_IN = re.compile(r"(log|sign)[-_ ]?(in|on)|登\s*[录陆]", re.IGNORECASE)
_MIN_MASKED_INPUT_LENGTH = 8


@dataclass(frozen=True)
class SignInResult:
    session: Session | None = None
    route: str | None = None
    """The route of the sign-in form."""
    steps: Sequence[Step] = ()
    notes: list[str] = field(default_factory=list)


class _Item(BaseModel):
    name: str
    value: str
    http_only: bool = Field(False, alias="httpOnly")


class _Origin(BaseModel):
    local_storage: list[_Item] = Field([], alias="localStorage")


class _StorageState(BaseModel):
    cookies: list[_Item]
    origins: list[_Origin] = []


def load_configured_session(settings: SignIn, masker: CredentialMasker) -> Session | None:
    cookies = {name: read_secret(variable) for name, variable in settings.cookies.items()}
    local = {name: read_secret(variable) for name, variable in settings.local_storage.items()}
    for value in [*cookies.values(), *(value for value in local.values() if not value.startswith("{"))]:
        masker.register_secret(value)
    http_only_cookies = {}
    if settings.storage_state:
        state = _read_state(settings.storage_state)
        http_only_cookies = {cookie.name: cookie.value for cookie in state.cookies if cookie.http_only}
        cookies |= {cookie.name: cookie.value for cookie in state.cookies if not cookie.http_only}
        local |= {item.name: item.value for origin in state.origins for item in origin.local_storage}
        for cookie in state.cookies:
            masker.register_secret(cookie.value)
    return (
        Session(_mask_storage(Storage(cookies=cookies, local=local), masker), http_only_cookies)
        if cookies or local or http_only_cookies
        else None
    )


async def sign_in(context: WalkContext, app: SourceApp, pages: Sequence[Page], settings: SignIn) -> SignInResult:
    masker = context.backend.masker
    configured_session = load_configured_session(settings, masker)
    page = _find_form_page(pages, settings, context)
    if not settings.steps and (configured_session or page is None):
        return SignInResult(configured_session)
    secrets = read_step_secrets(settings.steps)
    for secret in secrets:
        if len(secret) >= _MIN_MASKED_INPUT_LENGTH:
            masker.register_secret(secret)
    start = page or pages[0]
    route = _get_form_route(settings)
    url = get_route_url(app, start, route) if route else expand_url_template(get_url_template(app, start), {})
    context.setting.here = [create_url_pattern(url.partition("?")[0])] if route or page else []
    walk = Walk(context, "sign in", configured_session or Session(), secrets)
    await walk.perform_action(Action(kind="open", value=url))
    before = await context.tab.call_script("readStorage")
    steps = [step for index, step in enumerate(settings.steps) if index or not step.open] or _submit_prefilled_form(
        walk
    )
    if not steps:
        return SignInResult(configured_session)
    passwords = await _find_passwords(steps, walk)
    for password in passwords:
        masker.register_secret(password)
    try:
        await play_steps(walk, steps, lambda route: get_route_url(app, start, route))
    except StepError as failure:
        raise UserError(f"Signing in failed at {failure}", "Correct browser.sign_in in the profile.") from None
    after = await context.tab.call_script("readStorage")
    form = page.route if page else None
    steps = [_mask_password(step, passwords, masker) for step in steps]
    if after == before and walk.http_only_cookies == (
        configured_session.http_only_cookies if configured_session else {}
    ):
        return SignInResult(configured_session, form, steps, [_describe_sign_in_failure(walk)])
    session = Session(_mask_storage(Storage.model_validate(after), masker), walk.http_only_cookies)
    return SignInResult(session, form, steps)


async def _find_passwords(steps: Sequence[Step], walk: Walk) -> set[str]:
    """Return the literal values in `steps` that are typed into a password field."""
    fields = {element.control for element in walk.last_outcome.offers if element.kind == "password"}
    passwords = set()
    for step in steps:
        with suppress(StepError):
            if step.fill and step.value and (await resolve_control(walk, step.fill, step, ["fill"]))[0] in fields:
                passwords.add(step.value)
    return passwords


def _mask_password(step: Step, passwords: set[str], masker: CredentialMasker) -> Step:
    """The steps are stored as a scenario of the sign-in page, so they must not contain `passwords`."""
    return step.model_copy(update={"value": masker.create_placeholder(step.value)}) if step.value in passwords else step


def _get_form_route(settings: SignIn) -> str | None:
    return settings.route or next((step.open for step in settings.steps[:1] if step.open), None)


def _find_form_page(pages: Sequence[Page], settings: SignIn, context: WalkContext) -> Page | None:
    route = _get_form_route(settings)
    if route:
        return next((page for page in pages if page.route == route.partition("?")[0]), None)
    named = [page for page in pages if _SIGN_IN.search(page.route) and ":" not in page.route]
    with_password = [page for page in named if context.probes.hints.get(page.file, Hints()).has_password]
    return min(with_password or named, key=lambda page: len(page.route), default=None)


def _submit_prefilled_form(walk: Walk) -> list[Step]:
    """Demo apps prefill the password field."""
    elements = walk.last_outcome.offers
    buttons = [element.control for element in elements if element.control.role == "button"]
    if not buttons or not any(element.kind == "password" and element.value for element in elements):
        return []
    button = next((button for button in buttons if _SIGN_IN.search(button.name)), buttons[0])
    return [Step(click=button.name, role="button", nth=button.nth + 1)]


def _describe_sign_in_failure(walk: Walk) -> str:
    exchanges = [exchange for outcome in walk.outcomes[1:] for exchange in outcome.exchanges]
    if not exchanges:
        return "Signing in sent no request. Check browser.sign_in.steps."
    request, source = exchanges[0].request, exchanges[0].source
    if source == "held":
        return f"Signing in needs {request}, which was held back. Add it to browser.allow, or pass --allow-writes."
    if source == "none":
        return f"Signing in needs {request}, which got no response. Pass --api, or set browser.har."
    return f"Signing in set no cookie and no storage item; {request} returned status {exchanges[0].status}."


def _mask_storage(storage: Storage, masker: CredentialMasker) -> Storage:
    areas = storage.model_dump()
    # The first pass registers secrets that the second masks in the other items.
    for _ in range(2):
        areas = {
            area: {name: masker.mask_text(value, name, "sign-in") for name, value in items.items()}
            for area, items in areas.items()
        }
    return Storage.model_validate(areas)


def _read_state(path: Path) -> _StorageState:
    fix = "browser.sign_in.storage_state takes a file as `playwright codegen --save-storage` writes it."
    try:
        return _StorageState.model_validate_json(path.read_text("utf-8-sig"))
    except OSError as error:
        raise UserError(f"{path} can't be read: {error.strerror}.", fix) from None
    except ValidationError, UnicodeDecodeError:
        raise UserError(f"{path} is not a storage state.", fix) from None
