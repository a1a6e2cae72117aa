"""Runs a project's own code without the user's environment, files or network, as far as the platform allows."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import Literal

from v2r.core.executables import find_executable

Mechanism = Literal["namespaces", "landlock", "seatbelt", "node"]

_CONFINED = "without your environment variables, home directory or network, and writes only to a temporary copy"
GUARANTEES: Mapping[Mechanism, str] = {
    "namespaces": f"{_CONFINED} (Linux namespaces)",
    "landlock": f"{_CONFINED} (Landlock and seccomp)",
    "seatbelt": f"{_CONFINED} (sandbox-exec)",
    "node": f"{_CONFINED} (Node's permission model, which does not restrict native add-ons and executables)",
}

_DIRECTORY = Path(__file__).parent
_PLATFORM_MECHANISMS: Mapping[str, Sequence[Mechanism]] = {"linux": ("namespaces", "landlock"), "darwin": ("seatbelt",)}
_SYSTEM_PATHS = [
    *(f"{prefix}/{name}" for prefix in ("", "/usr") for name in ("bin", "sbin", "lib", "lib32", "lib64", "libexec")),
    *(f"/etc/{name}" for name in ("alternatives", "group", "hosts", "ld.so.cache", "localtime", "passwd")),
    "/etc/ssl/openssl.cnf",
    "/usr/share",
    "/nix/store",
]


@dataclass(frozen=True)
class Sandbox:
    root: Path
    """The only directory that the command can write to."""
    readable: Sequence[Path] = ()
    """Paths that it can read besides `root`, Node and the system's programs."""
    mechanism: Mechanism | None = None
    """Defaults to the strongest one that works on this machine."""

    def run(
        self, command: Sequence[str], cwd: Path, variables: Mapping[str, str], timeout_seconds: float
    ) -> subprocess.CompletedProcess[str]:
        """Run `command` with a minimal environment plus `variables`. Raise `TimeoutExpired` after `timeout_seconds`."""
        mechanism = self.mechanism or detect_mechanism()
        home = self.root / ".v2r-home"
        home.mkdir(exist_ok=True)
        search_path = [cwd / "node_modules/.bin", _find_node_paths()[0], os.environ.get("PATH", os.defpath)]
        environment = {
            **{name: os.environ[name] for name in ("SYSTEMROOT", "COMSPEC") if name in os.environ},
            "CI": "1",
            "NO_COLOR": "1",
            "npm_config_update_notifier": "false",
            **variables,
            **dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"), str(home)),
            "PATH": os.pathsep.join(map(str, search_path)),
            "npm_config_ignore_scripts": "true",
        }
        if mechanism == "node":
            environment["NODE_OPTIONS"] = f"{self._format_permissions()} {variables.get('NODE_OPTIONS', '')}"
        # Files instead of pipes, which a background process of the command would keep open.
        with TemporaryFile() as stdout, TemporaryFile() as stderr:
            exit_code = subprocess.run(
                [*self._create_launcher(mechanism, environment), *command],
                cwd=cwd,
                # A variable such as LD_PRELOAD must not apply to the launcher, which is not confined yet.
                env=environment if mechanism == "node" else {},
                stdin=subprocess.DEVNULL,
                stdout=stdout,
                stderr=stderr,
                timeout=timeout_seconds,
                start_new_session=True,
                check=False,
            ).returncode
            stdout.seek(0)
            stderr.seek(0)
            output, errors = (stream.read().decode(errors="replace") for stream in (stdout, stderr))
        return subprocess.CompletedProcess(command, exit_code, output, errors)

    def _create_launcher(self, mechanism: Mechanism, environment: Mapping[str, str]) -> list[str]:
        if mechanism == "node":
            return []
        readable = list(filter(os.path.exists, [*_SYSTEM_PATHS, *map(str, [*_find_node_paths(), *self.readable])]))
        set_environment = ["/usr/bin/env", *(f"{name}={value}" for name, value in environment.items())]
        if mechanism == "seatbelt":
            rules = "".join(
                f"(allow file-read* (subpath {_quote_string(os.path.realpath(path))}))" for path in readable
            )
            profile = (_DIRECTORY / "macos.sb").read_text("utf-8") + rules
            parameters = ["-D", f"ROOT={self.root}", "-D", f"HOME={Path.home().resolve()}"]
            return ["/usr/bin/sandbox-exec", *parameters, "-p", profile, *set_environment]
        launcher = [sys.executable, "-I", "-S", "-B", "-X", "utf8", str(_DIRECTORY / "linux.py")]
        return [*launcher, mechanism, str(self.root), *readable, "--", *set_environment]

    def _format_permissions(self) -> str:
        guard = _DIRECTORY / "permission-guard.cjs"
        readable = [self.root, guard, *_find_node_paths(), *self.readable]
        # Bundlers need all three: esbuild is an executable, Rollup an add-on, and minifiers use workers.
        options = ["--permission", "--allow-child-process", "--allow-addons", "--allow-worker", "--no-warnings"]
        options += [_quote_string(f"--allow-fs-read={path}") for path in readable]
        return " ".join([*options, _quote_string(f"--allow-fs-write={self.root}"), f"--require {_quote_string(guard)}"])


@cache
def detect_mechanism() -> Mechanism:
    return next(filter(is_available, _PLATFORM_MECHANISMS.get(sys.platform, ())), "node")


def is_available(mechanism: Mechanism) -> bool:
    """Whether Node starts under `mechanism`. Containers and some distributions disable user namespaces."""
    with TemporaryDirectory(prefix="v2r-sandbox-") as temporary:
        root = Path(temporary).resolve()
        try:
            return Sandbox(root, mechanism=mechanism).run(["node", "--version"], root, {}, 60).returncode == 0
        except OSError:
            return False


def copy_output(source: Path, destination: Path, root: Path) -> None:
    """Copy `source` to `destination`, except symlinks that leave `root`: they would be read outside the sandbox."""

    def list_unsafe(directory: str, names: list[str]) -> list[str]:
        paths = [Path(directory, name) for name in names]
        return [
            path.name
            for path in paths
            if not path.resolve().is_relative_to(root)
            or not (path.is_file() or (path.is_dir() and not path.is_symlink()))
        ]

    shutil.copytree(source, destination, ignore=list_unsafe, copy_function=shutil.copyfile, dirs_exist_ok=True)


@cache
def _find_node_paths() -> list[Path]:
    """Return the directories of Node, npm and their libraries. `node` on PATH may be a version manager's shim."""
    command = [find_executable("node"), str(_DIRECTORY / "describe-node.cjs")]
    executable, *libraries = map(Path, json.loads(subprocess.run(command, capture_output=True, check=True).stdout))
    directories = [library.parent for library in libraries if library.is_absolute()]
    return list(dict.fromkeys([executable.parent, executable.parents[1] / "lib/node_modules", *directories]))


def _quote_string(value: object) -> str:
    return json.dumps(str(value), ensure_ascii=False)
