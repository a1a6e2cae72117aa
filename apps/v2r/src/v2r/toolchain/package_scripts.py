"""Finds the bundler's invocation in a package script, so that it can run without the script's other commands."""

import re
import shlex
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from pathlib import PurePosixPath

_ASSIGNMENT = re.compile(r"([A-Za-z_]\w*)=(.*)", re.DOTALL)
_REFERENCE = re.compile(r"\$(?:\{(\w+)(?::?-([^}]*))?\}|(\w+))")
_PREFIXES = ("cross-env", "env", "npx", "export", "set", "SET", "exec")
_ENV_FILE_LOADERS = ("dotenv", "env-cmd")
_PACKAGE_MANAGERS = ("npm", "yarn", "pnpm", "cnpm", "bun")
_SCRIPT_RUNNERS = ("run-s", "run-p", "npm-run-all")
_MAX_SCRIPT_DEPTH = 8


@dataclass(frozen=True)
class Command:
    program: str
    arguments: tuple[str, ...] = ()
    variables: Mapping[str, str] = field(default_factory=dict)
    loader: tuple[str, ...] = ()
    """A wrapper that only loads an environment file, such as `dotenv -e .env.staging --`."""

    @property
    def words(self) -> list[str]:
        return [*self.loader, self.program, *self.arguments]

    def __str__(self) -> str:
        assignments = [f"{name}={shlex.quote(value)}" for name, value in self.variables.items()]
        return " ".join([*assignments, shlex.join(self.words)])

    def get_option(self, *names: str) -> str | None:
        """Return the last value of the option, written as `--name value` or `--name=value`."""
        return self._split_option(names)[0]

    def remove_option(self, *names: str) -> Command:
        return replace(self, arguments=self._split_option(names)[1])

    def add_arguments(self, *arguments: str) -> Command:
        return replace(self, arguments=(*self.arguments, *arguments))

    def _split_option(self, names: Sequence[str]) -> tuple[str | None, tuple[str, ...]]:
        value, remaining, words = None, [], iter(self.arguments)
        for word in words:
            name, separator, inline_value = word.partition("=")
            if name in names:
                value = inline_value if separator else next(words, None)
            else:
                remaining.append(word)
        return value, tuple(remaining)


def find_command(scripts: Mapping[str, str], name: str, is_match: Callable[[Command], bool]) -> Command | None:
    return next(filter(is_match, list_commands(scripts, name)), None)


def list_commands(scripts: Mapping[str, str], name: str) -> list[Command]:
    """Return the commands of the script `name` in order, with calls of other scripts expanded."""
    return list(_expand_script(scripts, Command(name), ()))


def _expand_script(scripts: Mapping[str, str], call: Command, callers: tuple[str, ...]) -> Iterator[Command]:
    if call.program in callers or len(callers) > _MAX_SCRIPT_DEPTH:
        return
    exported = dict(call.variables)
    statements = _split_statements(scripts.get(call.program, ""))
    for index, words in enumerate(statements, 1):
        command = _parse_command([*words, *(call.arguments if index == len(statements) else ())], exported)
        if not command.program:
            exported = dict(command.variables)
        elif calls := _list_script_calls(scripts, command):
            for nested_call in calls:
                yield from _expand_script(scripts, nested_call, (*callers, call.program))
        else:
            yield command


def _split_statements(script: str) -> list[list[str]]:
    lexer = shlex.shlex(script, posix=True, punctuation_chars=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    statements: list[list[str]] = [[]]
    try:
        for token in lexer:
            if re.fullmatch(r"&?[<>]+&?", token):
                next(lexer, None)
                if statements[-1][-1:] in (["1"], ["2"]):
                    statements[-1].pop()
            elif re.fullmatch(r"[&|;()]+", token):
                statements.append([])
            else:
                statements[-1].append(token)
    except ValueError:  # An unclosed quotation, which the shell rejects too.
        return []
    return [words for words in statements if words]


def _parse_command(words: Sequence[str], inherited: Mapping[str, str]) -> Command:
    variables, loader = dict(inherited), list[str]()
    words = [
        _REFERENCE.sub(lambda match: inherited.get(match[1] or match[3]) or match[2] or "", word) for word in words
    ]
    while words:
        program = PurePosixPath(words[0]).name
        if assignment := _ASSIGNMENT.fullmatch(words[0]):
            variables[assignment[1]] = assignment[2]
            words = words[1:]
        elif program in _PREFIXES or words[0].startswith("-"):
            words = words[1:]
        elif program in _ENV_FILE_LOADERS:
            length = words.index("--") + 1 if "--" in words else 3 if words[1:2] in (["-f"], ["-e"]) else 1
            loader, words = [program, *words[1:length]], words[length:]
        elif program == "node" and "node_modules/" in next((word for word in words[1:] if word[:1] != "-"), ""):
            words = words[1:]
        elif "node_modules/" in words[0]:
            return Command(re.sub(r"\.[cm]?js$", "", program), tuple(words[1:]), variables, tuple(loader))
        else:
            return Command(words[0], tuple(words[1:]), variables, tuple(loader))
    return Command("", (), variables)


def _list_script_calls(scripts: Mapping[str, str], command: Command) -> list[Command]:
    if command.program in _SCRIPT_RUNNERS:
        patterns = [word.split()[0] for word in command.arguments if word.strip()]
        names = [name for pattern in patterns for name in scripts if fnmatchcase(name, pattern)]
        return [Command(name, (), command.variables) for name in names]
    words = [word for word in command.arguments if word not in ("run", "run-script", "--", "--silent", "-s")]
    if command.program in _PACKAGE_MANAGERS and words and words[0] in scripts:
        return [Command(words[0], tuple(words[1:]), command.variables)]
    return []
