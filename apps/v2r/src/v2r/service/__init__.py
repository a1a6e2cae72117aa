"""The operations that the command line, the workbench, the agent and MCP share."""
