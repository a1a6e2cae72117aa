"""Replace credentials with placeholders in responses, and restore them in requests to the backend.

The page never receives a real token, so no recording, finding or screenshot can contain one.
"""

import hmac
import json
import os
import re
from collections.abc import Callable
from typing import Literal
from urllib.parse import quote

from pydantic import JsonValue

from v2r.browser.network.credential_names import is_ambiguous_name, is_opaque, is_password_name, is_secret_name
from v2r.browser.network.credential_search import find_candidates
from v2r.core.errors import UserError

type MaskScope = Literal["opaque", "named", "sign-in"]
"""`named` masks every value under a credential's name. `opaque` masks only those that look generated; it is for the
app's files, where `password` is a translation key. `sign-in` also masks tokens under any other name.
"""

_JWT_SIGNATURE = re.compile(r"eyJ[\w-]+\.[\w-]+\.([\w-]{6,})")
_SCHEME = re.compile(r"^(Bearer|Token|Basic) ")
_TOKEN = re.compile(r"(?=.*\d)(?!\d{4}-\d\d-\d\d)[\w+=.%|~-][\w+/=.%|~-]{15,}")
_PLACEHOLDER = re.compile(r"masked-[0-9a-f]{12}")
_NOT_A_CREDENTIAL = re.compile(
    r"(?i:true|false|null|none|undefined|yes|no|on|off|[01*]|\*+)|.*(?:密码|密钥|口令|令牌).*"
    r"|Password|Token|(?=.*(?:[Pp]assword|[Tt]oken))[A-Z][a-z]+(?: [A-Za-z]+)+[.!]?"
)
"""Flags, redacted values, and the labels and messages of a translation."""
_IDENTIFIER = re.compile(r"[A-Za-z][a-z]{0,14}(?:[A-Z][a-z]{2,14}|[-_.:][A-Za-z][a-z]{0,14}|[-_.:]?\d{1,4}(?!\d))*")
_NAME_FIELD = re.compile(r"(?i)(.*?)(?:name|key|code)")
_MIN_SEARCHED_LENGTH = 6
"""A shorter secret is masked only under its name, because other occurrences are probably unrelated."""
_MIN_EMBEDDED_LENGTH = 12
"""A shorter secret is not masked inside a word or a number: the password 123456 is part of many phone numbers."""
_MIN_PASSWORD_LENGTH = 3
"""A shorter value is a flag, such as `isSecret: "Y"`."""
_MIN_NUMERIC_TOKEN = 10**9


def read_secret(variable: str) -> str:
    if not (value := os.environ.get(variable)):
        raise UserError(
            f"The environment variable {variable} is not set.", "Set it: the profile or a scenario reads it."
        )
    return value


class CredentialMasker:
    def __init__(self) -> None:
        self._key = os.urandom(16)
        self._secrets: dict[str, str] = {}
        self._encodings_by_prefix: dict[str, dict[str, str]] = {}

    def register_secret(self, secret: str) -> None:
        """Mask `secret` wherever it appears from now on."""
        if len(secret) >= _MIN_SEARCHED_LENGTH:
            self._replace_secret(secret)

    def create_placeholder(self, secret: str) -> str:
        """Return the placeholder for `secret`."""
        placeholder = f"masked-{hmac.new(self._key, secret.encode(errors='replace'), 'sha256').hexdigest()[:12]}"
        self._secrets[placeholder] = secret
        if len(secret) >= _MIN_SEARCHED_LENGTH:
            for encoding in (secret, quote(secret, safe="", errors="replace"), json.dumps(secret)[1:-1]):
                self._encodings_by_prefix.setdefault(encoding[:_MIN_SEARCHED_LENGTH], {})[encoding] = placeholder
        return placeholder

    def mask_text(self, text: str, name: str = "", scope: MaskScope = "named") -> str:
        """Replace the credentials in `text`, which is the value of the header or storage item `name`, if any."""
        # The first pass registers secrets, and the second replaces their other occurrences.
        return self._mask_known(self._mask_string(text, name, scope))

    def mask_bytes(self, content: bytes, scope: MaskScope = "named") -> bytes:
        """Mask `content` if it is valid UTF-8, regardless of its media type."""
        try:
            return self.mask_text(content.decode(), scope=scope).encode(errors="replace")
        except UnicodeDecodeError:
            return content

    def unmask_text(self, text: str, escape: Callable[[str], str] = str) -> str:
        return _PLACEHOLDER.sub(lambda match: escape(self._secrets.get(match[0], match[0])), text)

    def _replace_secret(self, secret: str) -> str:
        """Only the signature of a JSON web token is masked, because apps read the payload."""
        if _PLACEHOLDER.search(secret):
            return secret
        for part in _JWT_SIGNATURE.findall(secret) or [_SCHEME.sub("", secret)]:
            secret = secret.replace(part, self.create_placeholder(part)) if part else secret
        return secret

    def _mask_value(self, value: JsonValue, name: str, scope: MaskScope, is_row: bool = False) -> JsonValue:
        if isinstance(value, dict):
            return self._mask_object(value, "sign-in" if is_secret_name(name) and scope == "named" else scope, is_row)
        if isinstance(value, list):
            return [self._mask_value(item, name, scope, is_row=True) for item in value]
        if isinstance(value, str):
            return self._mask_string(value, name, scope)
        if type(value) is int and scope != "opaque" and is_secret_name(name):
            is_secret = value >= (100 if is_password_name(name) else _MIN_NUMERIC_TOKEN)
            return self.create_placeholder(str(value)) if is_secret else value
        return value

    def _mask_object(self, fields: dict[str, JsonValue], scope: MaskScope, is_row: bool) -> JsonValue:
        names = {key: key for key in fields}
        keys_by_lowercase = {key.lower(): key for key in fields}
        for key, value in fields.items():
            # A setting may be a row, such as {"configKey": "smtp.password", "configValue": "..."}.
            match = _NAME_FIELD.fullmatch(key)
            value_key = match and keys_by_lowercase.get(f"{match[1].lower()}value")
            if value_key and isinstance(value, str):
                names[key] = ""
                names[value_key] = value if is_secret_name(value) or is_ambiguous_name(value) else names[value_key]
        strings = {key: value for key, value in fields.items() if isinstance(value, str)}
        if is_row:
            # The app may compare a row's `key`, such as `systemUserManagement`, with a constant.
            identifiers = (key for key, value in strings.items() if _IDENTIFIER.fullmatch(value))
            names |= {key: "" for key in identifiers if not is_secret_name(names[key])}
        elif any(is_secret_name(key) and _is_credential(key, value, scope) for key, value in strings.items()):
            # In an object with other credentials, `key` is a credential regardless of its value.
            names |= {key: "token" for key in fields if names[key].lower() in ("key", "pass")}
        return {key: self._mask_value(value, names[key], scope) for key, value in fields.items()}

    def _mask_string(self, text: str, name: str, scope: MaskScope) -> str:
        if (value := _parse_json(text)) is not None:
            masked = self._mask_value(value, name, scope)
            return text if masked == value else json.dumps(masked, ensure_ascii=False)
        if _is_credential(name, text, scope):
            return self._replace_secret(text)
        # An image's data URL is long and contains no names.
        is_searched = len(text) >= _MIN_SEARCHED_LENGTH and not text.startswith("data:image/")
        return self._mask_free_text(text, scope) if is_searched else text

    def _mask_free_text(self, text: str, scope: MaskScope) -> str:
        pieces, offset = [], 0
        candidates = find_candidates(text)
        secrets = [each for each in candidates if each.name is None or _is_credential(each.name, each.value, scope)]
        for secret in sorted(secrets, key=lambda candidate: (candidate.start, candidate.end)):
            if secret.start >= offset and (masked := self._replace_secret(secret.value)) != secret.value:
                pieces += [text[offset : secret.start], masked]
                offset = secret.end
        return "".join([*pieces, text[offset:]])

    def _mask_known(self, text: str) -> str:
        """Replace the secrets that are already known. In JSON, only string values change."""
        if not self._encodings_by_prefix:
            return text
        if (value := _parse_json(text)) is None:
            return self._replace_encodings(text)
        masked = _map_strings(value, self._mask_known)
        return text if masked == value else json.dumps(masked, ensure_ascii=False)

    def _replace_encodings(self, text: str) -> str:
        """The prefix index keeps this linear in `len(text)`, regardless of the number of secrets."""
        pieces, offset = [], 0
        for start in range(len(text) - _MIN_SEARCHED_LENGTH + 1):
            encodings = self._encodings_by_prefix.get(text[start : start + _MIN_SEARCHED_LENGTH])
            if encodings and start >= offset:
                matching = (encoding for encoding in encodings if _occurs_at(text, encoding, start))
                if encoding := max(matching, key=len, default=None):
                    pieces += [text[offset:start], encodings[encoding]]
                    offset = start + len(encoding)
        return "".join([*pieces, text[offset:]])


def _is_credential(name: str, value: str, scope: MaskScope) -> bool:
    if is_secret_name(name) and scope != "opaque":
        is_long_enough = len(value) >= (_MIN_PASSWORD_LENGTH if is_password_name(name) else _MIN_SEARCHED_LENGTH)
        return is_long_enough and not _NOT_A_CREDENTIAL.fullmatch(value)
    if is_secret_name(name) or is_ambiguous_name(name):
        return is_opaque(value)
    return scope == "sign-in" and bool(_TOKEN.fullmatch(value))


def _occurs_at(text: str, secret: str, start: int) -> bool:
    end = start + len(secret)
    is_embedded = re.search(r"[A-Za-z0-9]", text[max(start - 1, 0) : start] + text[end : end + 1])
    return text.startswith(secret, start) and (len(secret) >= _MIN_EMBEDDED_LENGTH or not is_embedded)


def _parse_json(text: str) -> JsonValue:
    """Return the object or array in `text`, or None."""
    text = text.lstrip("\ufeff \t\r\n")
    try:
        return json.loads(text) if text.startswith(("{", "[")) else None
    except ValueError, RecursionError:
        return None


def _map_strings(value: JsonValue, transform: Callable[[str], str]) -> JsonValue:
    if isinstance(value, dict):
        return {key: _map_strings(item, transform) for key, item in value.items()}
    if isinstance(value, list):
        return [_map_strings(item, transform) for item in value]
    return transform(value) if isinstance(value, str) else value
