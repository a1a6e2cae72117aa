"""`v2r mcp`"""

from v2r.cli import options
lazy from v2r.mcp.server import build_server


def serve_mcp(project: options.ProjectName = None, home: options.HomeDirectory = None) -> None:
    """Serve the conversation and a migration's operations to an MCP client, on stdin and stdout.

    A client can't approve, name a backend or settle a ticket. Its answers to tickets are proposals.
    """
    build_server(home, project).run("stdio")
