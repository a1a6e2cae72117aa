"""One visit to the running original, recorded step by step."""

from dataclasses import dataclass, field

from v2r.browser.driver.step_outcome import InteractiveControl, StepOutcome
from v2r.browser.driver.tab import Tab
from v2r.browser.driver.visit_settings import create_visit_settings
from v2r.browser.network.backend import Backend, InterceptedRequest
from v2r.browser.original.probes import Probes
from v2r.browser.recording import Action, Exchange, Frame, PageSetting, RecordedStep, Scenario, SourceLocation, Storage


@dataclass(frozen=True)
class Session:
    """The storage and cookies with which a visit starts."""

    storage: Storage = field(default_factory=Storage)
    http_only_cookies: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class WalkContext:
    """What all walks of one page share."""

    tab: Tab
    backend: Backend
    setting: PageSetting
    probes: Probes
    clickable: list[int]


class Walk:
    def __init__(self, context: WalkContext, name: str, session: Session, secrets: list[str] | None = None) -> None:
        self.scenario = Scenario(name=name, storage=session.storage, steps=[])
        self.outcomes: list[StepOutcome] = []
        self.frame: Frame = {}
        self.http_only_cookies = dict(session.http_only_cookies)
        self.render_failure: str | None = None
        """Describes the action after which the original failed to render. That step is not in `scenario`."""
        self.has_ended = False
        self.tab = context.tab
        self.is_exact = context.setting.old_rules is None
        self._context = context
        settings = create_visit_settings(context.setting, context.setting.old_rules, session.storage)
        context.tab.prepare_visit(settings | {"clickable": context.clickable, "secrets": secrets or []})
        context.tab.request_handler, context.tab.backend = self._handle_request, context.backend

    @property
    def last_outcome(self) -> StepOutcome:
        return self.outcomes[-1]

    @property
    def hits(self) -> set[int]:
        return {hit for outcome in self.outcomes for hit in outcome.hits}

    async def perform_action(self, action: Action, element: InteractiveControl | None = None) -> StepOutcome:
        if action.kind in ("open", "go"):
            # The action is stored, and a URL from the profile may contain a token.
            action = action.model_copy(
                update={"value": self._context.backend.masker.mask_text(action.value, scope="opaque")}
            )
        outcome = await self.tab.run_step(action, live=True)
        if self.outcomes and (failure := _describe_render_failure(outcome)):
            self.render_failure, self.has_ended = f"{action}: {failure}", True
            return outcome
        sites = [self._context.probes.sites[index] for index in element.sites] if element else []
        if outcome.obstacle:
            # The action was not performed, but the page's clock advanced.
            action = Action(kind="wait", value="0")
        else:
            # A probe listener next to `v-model` would change the component, so acting on a descendant counts as the
            # hit.
            outcome.hits += [site.model_probe for site in sites if site.model_probe is not None]
        location = SourceLocation(file=sites[0].file, line=sites[0].line) if sites else None
        self.scenario.steps.append(
            RecordedStep(action=action, exchanges=outcome.exchanges, frame=outcome.frame, place=location)
        )
        self.outcomes.append(outcome)
        self.frame = outcome.frame if action.kind == "reload" else self.frame | outcome.frame
        self.has_ended = outcome.unloads
        return outcome

    async def _handle_request(self, request: InterceptedRequest) -> Exchange:
        return await self._context.backend.handle_request(request, self.http_only_cookies)


def _describe_render_failure(outcome: StepOutcome) -> str | None:
    """A step in which the original does not render its template correctly is no reference for a target."""
    if outcome.away:
        return None
    if "render" in outcome.thrown:
        return "; ".join(map(str, outcome.frame.get("errors") or ["it throws while rendering"]))
    if outcome.unhidden:
        return "Vue shows an element whose v-show is false"
    return "the page goes blank" if outcome.blank else None
