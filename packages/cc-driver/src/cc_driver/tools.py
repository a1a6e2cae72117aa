"""Python functions as MCP tools. They run in the driver's process and are reached over the worker's own pipes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import anyio.to_thread

from cc_driver.frames import Json

SERVER_NAME = "host"


@dataclass(frozen=True)
class Tool:
    """Exposed to the model as `mcp__host__<name>`. `run` runs in a thread; an exception becomes an error result."""

    name: str
    description: str
    parameters: Json
    run: Callable[[Json], str] = field(compare=False)


async def handle_mcp_message(message: Json, tools: Sequence[Tool]) -> Json:
    reply: Json = {"jsonrpc": "2.0", **({"id": message["id"]} if "id" in message else {})}
    method, params = message.get("method"), message.get("params") or {}
    result: dict[str, Any] = {}
    if method == "initialize":
        server_info = {"name": SERVER_NAME, "version": "1"}
        result = {
            "protocolVersion": params["protocolVersion"],
            "capabilities": {"tools": {}},
            "serverInfo": server_info,
        }
    elif method == "tools/list":
        result = {"tools": [{"name": t.name, "description": t.description, "inputSchema": t.parameters} for t in tools]}
    elif method == "tools/call":
        result = await _call_tool({tool.name: tool for tool in tools}, params)
    elif "id" in message and method != "ping":
        return {**reply, "error": {"code": -32601, "message": f"{method} is not supported"}}
    return {**reply, "result": result}


async def _call_tool(tools: dict[str, Tool], params: Json) -> Json:
    try:
        text = await anyio.to_thread.run_sync(tools[params["name"]].run, params.get("arguments") or {})
    except Exception as error:
        return {"content": [{"type": "text", "text": str(error)}], "isError": True}
    return {"content": [{"type": "text", "text": text}]}
