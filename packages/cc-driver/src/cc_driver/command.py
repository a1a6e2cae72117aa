"""Converts `Options` to command-line arguments, an environment and an MCP configuration."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import urlsplit

import orjson

from cc_driver.frames import Json
from cc_driver.options import Options
from cc_driver.tools import SERVER_NAME

PROTOCOL_FLAGS = (
    *("--print", "--input-format=stream-json", "--output-format=stream-json", "--verbose"),
    # Shows progress inside a long answer, and each request's usage as it ends.
    "--include-partial-messages",
    # The settings in `cwd` could run hooks, or send the token to another URL.
    *("--setting-sources=", "--strict-mcp-config"),
    "--permission-mode=dontAsk",
    # Otherwise a resumed session keeps its old instructions.
    "--system-prompt-snapshot=off",
)
RESERVED_FLAGS = {
    *(flag.partition("=")[0] for flag in PROTOCOL_FLAGS),
    *("-p", "-r", "-c", "--resume", "--continue", "--fork-session", "--session-id", "--no-session-persistence"),
    *("--model", "--fallback-model", "--mcp-config", "--replay-user-messages", "--permission-prompt-tool"),
    *("--tools", "--max-turns", "--json-schema", "--dangerously-skip-permissions", "--bg", "--background"),
}
INHERITED_VARIABLES = (
    "PATH",
    "LANG",
    "LC_ALL",
    "TZ",
    "TMPDIR",
    "TEMP",
    "SYSTEMROOT",
    "SSL_CERT_FILE",
    "NODE_EXTRA_CA_CERTS",
)
PROXY_VARIABLES = ("HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY", "https_proxy", "http_proxy", "no_proxy")
SIGN_IN_VARIABLES = ("HOME", "USERPROFILE", "USER", "CLAUDE_CONFIG_DIR")
TOKEN_VARIABLES = ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN")
FIXED_ENVIRONMENT = {
    "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
    # A background task would start unrequested turns.
    "CLAUDE_CODE_DISABLE_BACKGROUND_TASKS": "1",
    "CLAUDE_CODE_DISABLE_AUTO_MEMORY": "1",
    # By default, the program retries even an invalid key for three minutes.
    "CLAUDE_CODE_MAX_RETRIES": "0",
    "DISABLE_AUTOUPDATER": "1",
}


def build_arguments(options: Options, resume: str | None, mcp_file: Path | None) -> list[str]:
    servers = [f"mcp__{name}" for name in build_mcp_servers(options)]
    allowed = [*_format_rules("Edit", options.writable), *servers, *options.allow]
    # Denials are flags, because one invalid value in --settings silently disables all of it.
    denied = [*_format_rules("Edit", options.readable), *_format_rules("Read", options.unreadable)]
    return [
        *PROTOCOL_FLAGS,
        f"--model={options.model}",
        f"--tools={','.join(options.tools)}",
        f"--max-turns={options.max_steps}",
        *(f"--add-dir={directory.resolve()}" for directory in options.readable),
        *(f"--allowedTools={rule}" for rule in allowed),
        *(f"--disallowedTools={rule}" for rule in denied),
        *([f"--append-system-prompt={options.instructions}"] if options.instructions else []),
        *([f"--json-schema={orjson.dumps(options.json_schema).decode()}"] if options.json_schema else []),
        *([f"--mcp-config={mcp_file}"] if mcp_file else []),
        *([f"--resume={resume}", "--fork-session"] if resume else []),
        *remove_reserved_flags(options.extra_args),
    ]


def remove_reserved_flags(extra: Sequence[str]) -> Iterator[str]:
    """Drop `RESERVED_FLAGS` with their values, and leading positional arguments, which would be read as a prompt."""
    dropping = True
    for argument in extra:
        if argument.startswith("-"):
            name = argument.partition("=")[0] if argument.startswith("--") else argument[:2]
            dropping = name in RESERVED_FLAGS or name == "--"
        if not dropping:
            yield argument


def _format_rules(tool: str, locations: Sequence[str | Path]) -> Iterator[str]:
    """Only `Edit(...)` and `Read(...)` have any effect, and only with two slashes before an absolute path."""
    for location in locations:
        pattern = f"//**/{location}" if isinstance(location, str) else "/" + _escape_path(location.resolve())
        yield from (f"{tool}({pattern})", f"{tool}({pattern}/**)")


def _escape_path(path: Path) -> str:
    posix = re.sub(r"^([A-Za-z]):", lambda drive: f"/{drive[1].lower()}", path.as_posix())
    # A rule can't contain a parenthesis, even escaped, so it is replaced by the wildcard `?`.
    return re.sub(r"[()]", "?", re.sub(r"[][*?\\]", r"\\\g<0>", posix))


def build_environment(options: Options, home: Path) -> dict[str, str]:
    is_loopback = urlsplit(options.endpoint or "").hostname in ("127.0.0.1", "localhost", "::1")
    names = [
        *INHERITED_VARIABLES,
        *(() if is_loopback else PROXY_VARIABLES),
        *(SIGN_IN_VARIABLES if options.login else ()),
    ]
    env = {name: os.environ[name] for name in names if name in os.environ} | FIXED_ENVIRONMENT
    if not options.login:
        env |= {"HOME": str(home), "USERPROFILE": str(home), "CLAUDE_CONFIG_DIR": str(home)}
    if options.endpoint:
        env["ANTHROPIC_BASE_URL"] = options.endpoint
        # Subagents ask for Anthropic's models by name, which another endpoint doesn't have.
        env |= {f"ANTHROPIC_DEFAULT_{size}_MODEL": options.model for size in ("HAIKU", "SONNET", "OPUS")}
    if options.token:
        # Compatible endpoints differ in which of the two headers they read.
        env |= dict.fromkeys(TOKEN_VARIABLES if options.endpoint else TOKEN_VARIABLES[:1], options.token)
    return env | dict(options.env)


def build_mcp_servers(options: Options) -> dict[str, Json]:
    """A stdio server would inherit the token, so `TOKEN_VARIABLES` are blanked for it."""
    blank = dict.fromkeys(TOKEN_VARIABLES, "")
    servers = {
        name: {**server, "env": blank | server.get("env", {})} if "command" in server else server
        for name, server in options.mcp_servers.items()
    }
    return servers | ({SERVER_NAME: {"type": "sdk", "name": SERVER_NAME}} if options.host_tools else {})
