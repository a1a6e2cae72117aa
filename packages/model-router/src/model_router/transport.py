"""The connection to one profile's endpoint, through pydantic-ai. Needs the `gateway` extra."""

import re
from collections.abc import Callable, Sequence

import anyio
from pydantic_ai import exceptions
from pydantic_ai import messages as parts
from pydantic_ai.direct import model_request_stream
from pydantic_ai.models import Model, ModelRequestParameters
from pydantic_ai.tools import ToolDefinition
from pydantic_ai.usage import RequestUsage
lazy from anthropic import AsyncAnthropic
lazy from openai import AsyncOpenAI
lazy from pydantic_ai.models.anthropic import AnthropicModel, AnthropicModelSettings
lazy from pydantic_ai.models.openai import OpenAIChatModel
lazy from pydantic_ai.providers.anthropic import AnthropicProvider
lazy from pydantic_ai.providers.openai import OpenAIProvider

from model_router.budget import Meter
from model_router.errors import ContextOverflow, ModelError
from model_router.messages import Message, Reply, Thought, Tool, ToolCall
from model_router.profiles import Profile
from model_router.usage import Usage

# Without an `api_key`, the clients would read the user's from the environment and send it to this endpoint.
NO_TOKEN = "no-token-needed"
BYTES_PER_TOKEN = 3
# pydantic-ai recognises the major providers' overflow errors, but not those of servers such as llama.cpp.
CONTEXT_OVERFLOW_PATTERN = re.compile(r"context[ _](size|length|window)|prompt is too long", re.IGNORECASE)


class Connection:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._client, self._model = (_create_anthropic_model if profile.api == "anthropic" else _create_openai_model)(
            profile
        )

    async def close(self) -> None:
        with anyio.CancelScope(shield=True):
            await self._client.close()

    async def stream_reply(
        self,
        system: str,
        messages: Sequence[Message],
        tools: Sequence[Tool],
        on_text: Callable[[str], None],
        meter: Meter,
    ) -> Reply:
        definitions = [
            ToolDefinition(name=tool.name, description=tool.description, parameters_json_schema=tool.parameters)
            for tool in tools
        ]
        try:
            async with model_request_stream(
                self._model,
                _build_history(system, messages),
                model_settings={"max_tokens": self._profile.max_output_tokens, "timeout": self._profile.timeout},
                model_request_parameters=ModelRequestParameters(function_tools=definitions),
            ) as stream:
                async for event in stream:
                    if chunk := _get_event_text(event):
                        on_text(chunk)
                response = stream.get()
        except exceptions.AgentRunError as error:
            # The chained exception contains the response body, and some endpoints echo the token in it.
            raise self._convert_error(error) from None
        message = _to_message(response)
        usage = _convert_usage(response.usage) or _estimate_usage(system, messages, message)
        spend = meter.charge_usage(self._profile, usage)
        truncated = response.finish_reason == "length"
        return Reply(message=message, model=self._profile.model, usage=usage, spend=spend, truncated=truncated)

    def _convert_error(self, error: exceptions.AgentRunError) -> ModelError:
        profile = self._profile
        status = error.status_code if isinstance(error, exceptions.ModelHTTPError) else None
        detail = f"answered {status}: {getattr(error, 'body', '')}" if status else f"failed: {error.message}"
        text = f"{profile.model} at {profile.base_url} {detail}".replace(profile.read_token() or NO_TOKEN, "***")[:1000]
        if status in (401, 403):
            text += f"\nCheck the token in {profile.token_env}." if profile.token_env else "\nSet token_env."
        too_long = isinstance(error, exceptions.ModelContextWindowExceededError)
        kind = (
            ContextOverflow
            if too_long or (status in (400, 413) and CONTEXT_OVERFLOW_PATTERN.search(detail))
            else ModelError
        )
        lost = isinstance(error, exceptions.ModelConnectionError | exceptions.ModelRequestTimeout)
        return kind(text, status, connection_lost=lost, retry_after=getattr(error, "retry_after", None) or 0)


def _create_anthropic_model(profile: Profile) -> tuple[AsyncAnthropic | AsyncOpenAI, Model]:

    token = profile.read_token() or NO_TOKEN
    # Compatible endpoints differ in which of the two headers they read, and in whether they cache.
    headers = {"Authorization": f"Bearer {token}"} if profile.endpoint else None
    settings = None if profile.endpoint else AnthropicModelSettings(anthropic_cache=True)
    client = AsyncAnthropic(api_key=token, base_url=profile.base_url, max_retries=0, default_headers=headers)
    return client, AnthropicModel(profile.model, provider=AnthropicProvider(anthropic_client=client), settings=settings)


def _create_openai_model(profile: Profile) -> tuple[AsyncAnthropic | AsyncOpenAI, Model]:

    client = AsyncOpenAI(api_key=profile.read_token() or NO_TOKEN, base_url=profile.base_url, max_retries=0)
    return client, OpenAIChatModel(profile.model, provider=OpenAIProvider(openai_client=client))


def _build_history(system: str, messages: Sequence[Message]) -> list[parts.ModelMessage]:
    history: list[parts.ModelMessage] = []
    request_parts: list[parts.ModelRequestPart] = [parts.SystemPromptPart(system)] if system else []
    names = {call.id: call.name for message in messages for call in message.calls}
    for message in messages:
        if message.role == "user":
            request_parts.append(parts.UserPromptPart(message.text))
        elif message.role == "tool":
            request_parts.append(parts.ToolReturnPart(names.get(message.call_id, ""), message.text, message.call_id))
        elif message.text or message.calls:
            history += [parts.ModelRequest(request_parts)] if request_parts else []
            history.append(_to_model_response(message))
            request_parts = []
    return [*history, parts.ModelRequest(request_parts)] if request_parts else history


def _to_model_response(message: Message) -> parts.ModelResponse:
    thoughts = [
        parts.ThinkingPart(thought.text, id=thought.id, signature=thought.signature, provider_name=thought.provider)
        for thought in message.thoughts
    ]
    text = [parts.TextPart(message.text)] if message.text else []
    calls = [parts.ToolCallPart(call.name, call.arguments, call.id) for call in message.calls]
    return parts.ModelResponse([*thoughts, *text, *calls])


def _to_message(response: parts.ModelResponse) -> Message:
    return Message(
        role="assistant",
        text="".join(part.content for part in response.parts if isinstance(part, parts.TextPart)),
        calls=[ToolCall.from_arguments(call.tool_call_id, call.tool_name, call.args) for call in response.tool_calls],
        thoughts=[
            Thought(text=part.content, id=part.id, signature=part.signature, provider=part.provider_name)
            for part in response.parts
            if isinstance(part, parts.ThinkingPart)
        ],
    )


def _get_event_text(event: object) -> str:
    if isinstance(event, parts.PartStartEvent) and isinstance(event.part, parts.TextPart):
        return event.part.content
    if isinstance(event, parts.PartDeltaEvent) and isinstance(event.delta, parts.TextPartDelta):
        return event.delta.content_delta
    return ""


def _convert_usage(reported: RequestUsage) -> Usage | None:
    read, written = reported.cache_read_tokens, reported.cache_write_tokens
    uncached = reported.input_tokens - read - written
    usage = Usage(input=uncached, output=reported.output_tokens, cache_read=read, cache_write=written)
    return usage if usage.tokens else None


def _estimate_usage(system: str, messages: Sequence[Message], answer: Message) -> Usage:
    """Estimate from byte counts, so that the budget also applies to an endpoint that reports no usage."""
    sent = "".join([system, *(message.model_dump_json() for message in messages)]).encode()
    return Usage(input=len(sent) // BYTES_PER_TOKEN, output=len(answer.model_dump_json().encode()) // BYTES_PER_TOKEN)
