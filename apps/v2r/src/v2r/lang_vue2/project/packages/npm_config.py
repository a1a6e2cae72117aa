"""Reads the registries and credentials that a project configures for npm, pnpm or Yarn, as npm settings."""

import base64
import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote, urlsplit

from v2r.core.errors import UserError
from v2r.lang_vue2.project.config_files import make_syntax_error, read_config_text, read_yaml_documents

_FILE_NAMES = (".yarnrc", ".npmrc", ".yarnrc.yml")
_REGISTRY_KEY = re.compile(r"(?:@[^:\s]+:)?registry")
_CREDENTIAL_KEY = re.compile(r"(?://.+:)?(?:_authToken|_auth|_password|username|certfile|keyfile)")
# The public registry and its public mirrors, several of which are offline. The user's own default replaces them.
_PUBLIC_HOST = re.compile(
    r"(?:.*\.)?(?:npmjs|cnpmjs|yarnpkg|npmmirror|npm\.taobao|(?:mirrors|repo)\.(?:cloud\.)?(?:tencent|huaweicloud))"
    r"\.(?:org|com)"
)
_VARIABLE = re.compile(r"\$\{(\w+)(?:(\?)|:?-([^}]*))?\}")


@dataclass(frozen=True)
class NpmConfig:
    """Holds paths only, so that no token is pickled or stored with the app."""

    files: tuple[Path, ...] = ()
    """From the lowest precedence to the highest."""

    @classmethod
    def find_in(cls, directories: Iterable[Path]) -> NpmConfig:
        """Raise `UserError` for an unreadable file. Later directories take precedence."""
        config = cls(tuple(filter(Path.is_file, (path / name for path in directories for name in _FILE_NAMES))))
        config.read_literal_settings()
        return config

    def get_variables(self) -> dict[str, str]:
        """Return the settings as environment variables for npm. They include tokens, so never store them."""
        settings = {}
        for key, value in self.read_literal_settings().items():
            key, value = _expand_variables(key), _expand_variables(value)
            if not (unset := _VARIABLE.search(key + value)):
                settings[f"npm_config_{key}"] = value
            elif _REGISTRY_KEY.fullmatch(key):
                # Without its registry, a private package would be looked up in the public one.
                raise UserError(
                    f"{key} in {' or '.join(map(str, self.files))} needs the environment variable {unset[1]}.",
                    f"Set {unset[1]} and run the command again.",
                )
        return settings

    def format_npmrc(self) -> str:
        """Return the registries as `.npmrc` lines. A credential is included only if it is a `${VARIABLE}`."""
        return "".join(
            f"{key}={value}\n"
            for key, value in self.read_literal_settings().items()
            if _REGISTRY_KEY.fullmatch(key) or re.fullmatch(r"\$\{\w+\??\}", value)
        )

    def read_literal_settings(self) -> dict[str, str]:
        """Return the settings with `${VARIABLE}` unexpanded."""
        readers = {".npmrc": _read_npmrc, ".yarnrc": _read_yarnrc, ".yarnrc.yml": _read_yarnrc_yml}
        settings: dict[str, str] = {}
        for path in self.files:
            for key, value in readers[path.name](path):
                if _REGISTRY_KEY.fullmatch(key):
                    settings |= _split_registry(key, value, path)
                elif key == "cafile":
                    settings[key] = str(path.parent / Path(value).expanduser())
                elif _CREDENTIAL_KEY.fullmatch(key) or key == "strict-ssl":
                    settings[key] = value
        registry = settings.get("registry", "")
        for key in [key for key in settings if _CREDENTIAL_KEY.fullmatch(key) and not key.startswith("//")]:
            # npm 9 and later reject a credential without a registry.
            value = settings.pop(key)
            if registry:
                settings.setdefault(f"{_get_auth_prefix(registry)}:{key}", value)
        if not registry or _is_public(registry):
            return {
                key: value for key, value in settings.items() if not (key.endswith("registry") and _is_public(value))
            }
        return settings


def _split_registry(key: str, url: str, path: Path) -> dict[str, str]:
    """Move `user:password@` out of `url`, which npm would copy into lock files."""
    match = re.fullmatch(r"(https?://)(?:([^/]*)@)?([^\s/@\[\]]+|\[[\w:]+\][:\d]*)(/\S*)?", url)
    if match is None:
        if _VARIABLE.match(url):
            return {key: url}
        raise UserError(f"{key} in {path} is not an http or https URL.", "Correct the file.")
    url = match[1] + match[3] + (match[4] or "")
    if not match[2]:
        return {key: url}
    credential = unquote(_expand_variables(match[2]))
    return {key: url, f"{_get_auth_prefix(url)}:_auth": base64.b64encode(credential.encode()).decode()}


def _is_public(url: str) -> bool:
    return _PUBLIC_HOST.fullmatch(urlsplit(url).hostname or "") is not None


def _get_auth_prefix(url: str) -> str:
    return re.sub(r"^https?:", "", url).rstrip("/") + "/"


def _expand_variables(text: str) -> str:
    def replace_variable(match: re.Match[str]) -> str:
        default = "" if match[2] else match[0] if match[3] is None else match[3]
        return os.environ.get(match[1], default)

    return _VARIABLE.sub(replace_variable, text)


def _read_npmrc(path: Path) -> Iterator[tuple[str, str]]:
    for number, line in enumerate(map(str.strip, read_config_text(path).split("\n")), 1):
        if line.startswith(("#", ";")):
            continue
        key, equals, value = map(str.strip, line.partition("="))
        if line.startswith(("<<<<<<<", ">>>>>>>")) or (not equals and _REGISTRY_KEY.match(line)):
            raise make_syntax_error(path, number)
        is_quoted = len(value) > 1 and value[0] == value[-1] in "'\""
        value = value[1:-1] if is_quoted else re.sub(r"\\([;#\\])|[;#].*", r"\1", value).strip()
        if value:
            yield key.strip("'\""), value


def _read_yarnrc(path: Path) -> Iterator[tuple[str, str]]:
    for number, line in enumerate(map(str.strip, read_config_text(path).split("\n")), 1):
        if line.startswith(("<<<<<<<", ">>>>>>>")):
            raise make_syntax_error(path, number)
        if match := re.match(r"""["']?(?:--(?:install\.)?)?([^\s"'#=]+?)["']?(?::?\s+|=)["']?([^\s"']+)""", line):
            yield match[1], match[2]


def _read_yarnrc_yml(path: Path) -> Iterator[tuple[str, str]]:
    for document in read_yaml_documents(path):
        try:
            sections = [("registry", None, document)]
            sections += [(f"@{name}:registry", None, item) for name, item in (document.get("npmScopes") or {}).items()]
            sections += [("", url, item) for url, item in (document.get("npmRegistries") or {}).items()]
            for key, url, section in sections:
                if key and "npmRegistryServer" in section:
                    yield key, section["npmRegistryServer"].strip()
                url = url or section.get("npmRegistryServer") or document.get("npmRegistryServer")
                if url and (token := section.get("npmAuthToken")):
                    yield f"{_get_auth_prefix(url)}:_authToken", token.strip()
                if url and (identity := section.get("npmAuthIdent")):
                    identity = _expand_variables(identity)
                    encoded = base64.b64encode(identity.encode()).decode() if ":" in identity else identity
                    yield f"{_get_auth_prefix(url)}:_auth", encoded
        except AttributeError, TypeError:
            raise UserError(f"In {path}, npmScopes or npmRegistries is malformed.", "Correct the file.") from None
