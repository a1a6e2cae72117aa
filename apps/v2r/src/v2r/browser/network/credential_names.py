"""Patterns for the names and values of credentials. The page script applies them to its observations too."""

import re
from functools import lru_cache

from v2r.browser.network.words import WORD_PATTERN, split_words

# The name patterns apply to the words of a name, in lowercase and joined by spaces.
_PASSWORD = r"pass ?(?:word|wd|phrase|code)|pwd|psw|(?:^| )(?:smtp|db|mail|ftp|ssh|user|admin|proxy|redis|mysql) ?pass"
_KEY_OWNERS = (
    "api|app|access|secret|private|priv|client|consumer|auth|session|master|license|licence|sign|signing|encrypt"
    "|encryption|aes|des|rsa|ssh|hmac|mch|pay|subscription|account|security"
)
_CREDENTIAL = (
    rf"{_PASSWORD}|token|secret|auth|authorization|jwt|(?<!pos)sess(?:ion|id)|(?:^| )(?:sid|otp|totp)|cookie"
    rf"|credentials?|[cx]srf|(?:^| |^x)(?:{_KEY_OWNERS}|secretaccess) ?keys?"
)
_SUFFIXES = r"(?: ?(?:id|key|hash|confirm\w*|value|val|str|string|text|pem|hex|base|plain|raw|new|old|again|\d+))*$"
_NAME = r"(?<![\w.-])([\w.-]{1,80})"

PATTERNS = {
    "word": WORD_PATTERN,
    "passwordName": rf"(?:{_PASSWORD}|secret|(?:^| )(?:pin|cvv|otp)){_SUFFIXES}",
    "secretName": rf"(?:{_CREDENTIAL}|(?:^| )(?:pin|cvv)){_SUFFIXES}",
    # These names are as common for ordinary data, such as a row's `key`, so the value decides.
    "ambiguousName": (
        rf"(?:^| )(?:keys?|pass|pw|sign|signature|sig|salt|ticket|ak|sk|bearer|license){_SUFFIXES}"
        rf"|(?:{_CREDENTIAL})s?(?: (?!.*(?:name|type|url|uri|path|time|at|date|expir|count|label|title)).*)?$"
    ),
    # Excludes dates, paths, decimals and identifiers such as `row-12` and `sys.user.name`.
    "opaqueValue": (
        r"^(?!\d{4}-\d\d-\d\d|/[a-z]+/|[-+.\d]{0,19}$)(?=[\w+/=.%|~:$!@#*-]{8,}$)(?!.*://)"
        r"(?:(?=.*\d).{14}|.*[A-Za-z]\d+[A-Za-z]+\d|.*[A-Za-z]{3}\d{3}|.*[A-Z]{3}.*[a-z]{3}|.*[a-z]{3}.*[A-Z]{3}"
        r"|[A-Za-z]{20}|[A-Z]{12})"
    ),
    # Positions of a credential in free text. The first group is the name, and the second the value.
    "queryParameter": r"(?<![^?&#;\s\"'])([\w.%\[\]-]{1,80})=([^&#;\s\"'<>\\]+)(?=[&#;\s\"'<>\\]|$)",
    "quotedValue": rf"""{_NAME}\\?["']?\s*[:=]\s*\\?(?:"((?:[^"\\\n]|\\[^"])+)\\?"|'([^'\n]+)')""",
    "lineValue": rf"^[ \t-]*(?:export )?{_NAME}[ \t]*[:=][ \t]*([^\s\"'&{{\[](?:[^\r\n&]*[^\s&])?)[ \t]*\r?$",
    "element": r"<(?:\w+:)?([\w.-]+)(?:\s[^<>]*)?>\s*(?:<!\[CDATA\[(.+?)\]\]>|([^<>\s](?:[^<>]*[^<>\s])?)\s*</)",
    "userInfo": r"(?<=://)(?:[^\s/?#@:\"']*:([^\s/?#\"']+)|([^\s/?#@:\"']{12,}))@",
    "knownFormat": (
        r"eyJ[\w-]+\.[\w-]+\.([\w-]{6,})"
        r"|\b(?:Bearer|Basic) ((?=[A-Za-z]*[\d+/=._-]|[a-z]*[A-Z][a-z]*[A-Z])[\w+/=.~-]{12,})"
        r"|\b((?:AKIA|ASIA|LTAI|AKID|AIza|gh[pousr]_|glpat-|xox[abpr]-|[sr]k_(?:live|test)_|sk-(?=[\w-]*\d))[\w-]{12,})"
        r"|-----BEGIN [A-Z ]*PRIVATE KEY-----([^-]+)"
    ),
}
_OPAQUE_VALUE = re.compile(PATTERNS["opaqueValue"], re.ASCII)


@lru_cache(maxsize=8192)
def _matches_name(pattern: str, name: str) -> bool:
    return bool(re.search(PATTERNS[pattern], " ".join(split_words(name))))


def is_password_name(name: str) -> bool:
    """Return whether even a short or numeric value under `name` is a credential."""
    return _matches_name("passwordName", name)


def is_secret_name(name: str) -> bool:
    return _matches_name("secretName", name)


def is_ambiguous_name(name: str) -> bool:
    return _matches_name("ambiguousName", name)


def is_opaque(value: str) -> bool:
    """Return whether `value` looks generated, rather than written by a person."""
    return bool(_OPAQUE_VALUE.match(value))
