import sys

import pytest
from mcp import Client, StdioServerParameters
from tests.support.scripted_chat import ExplorationScript, get_tool_results, script_call


@pytest.mark.anyio
async def test_a_real_client_drives_the_server_and_can_only_propose(chat, company):
    chat(
        ExplorationScript(
            chat=lambda request: get_tool_results(request)[-1] if get_tool_results(request) else script_call("Status")
        )
    )
    server = StdioServerParameters(command=sys.executable, args=["-m", "v2r.cli", "mcp", "--home", str(company.home)])
    async with Client(server) as client:

        async def call_tool(tool, **arguments):
            result = await client.call_tool(f"v2r_{tool}", arguments)
            return result.content[0].text if result.is_error else result.structured_content

        names = {tool.name.removeprefix("v2r_") for tool in (await client.list_tools()).tools}
        assert names == {"chat", "explore", "status", "survey", "migrate", "tickets", "propose_answer"}
        assert len((await call_tool("survey"))["pages"]) == 3
        assert [page["status"] for page in (await call_tool("migrate", pages=["/stock"]))["pages"]] == ["blocked"]
        assert [page["route"] for page in (await call_tool("status"))["pages"]] == ["/stock"]

        await call_tool("propose_answer", ticket="acme-field", answer={"decision": "drop", "reason": "Unused."})
        assert [ticket["subject"] for ticket in (await call_tool("tickets", state="proposed"))["tickets"]] == [
            "acme-field"
        ]
        first = await call_tool("chat", message="Where do we stand?")
        assert "/stock: blocked" in first["text"]
        assert "Only a person" in await call_tool("chat", message="/confirm acme-field", session=first["session"])

        explored = (await call_tool("explore", question="What should replace the grid?", rounds=1))["exploration"]
        assert (explored["complete"], explored["answer"]) == (True, "Take the tree.")
        assert "Did you mean 'company'" in await call_tool("status", project="compny")
