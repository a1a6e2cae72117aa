"""Classify a GET as a read or a write, by the words of its URL and of the interaction that triggered it."""

import re
from collections.abc import Iterable
from urllib.parse import parse_qsl, urlsplit

from pydantic import BaseModel

from v2r.browser.network import mutating_words as vocabulary
from v2r.browser.network.credential_names import is_secret_name
from v2r.browser.network.words import decode_percent, split_words
from v2r.lang_vue2.parse import syntax

_DESTRUCTIVE_VERBS = vocabulary.DELETE_VERBS | vocabulary.UNDO_VERBS
_UNAMBIGUOUS_VERBS = syntax.split_words("delete del remove destroy")
_ALSO_NOUNS = syntax.split_words("drop trash clean")
"""As in `drop-down` and `/mail/trash/list`. Their position decides, as for `URL_WRITE_VERBS`."""
_ACTION_PARAMETERS = syntax.split_words(
    "action act a op opt oper operate operation do cmd command method func fn task r s route"
)
_TEXT_PARAMETERS = syntax.split_words("q kw wd keyword keywords search term sort sortby orderby fields columns")
_ATTRIBUTE_WORDS = syntax.split_words("is has can flag status state type time date at by reason include show with")
_FILTER_VERBS = syntax.split_words(
    "start stop like offline block lock archive pay refund run trigger follow transfer mark"
)
"""Parameters with these names select rows, such as `start=20`."""
_WRITE_ICONS = syntax.split_words("save ban lock unlock close times xmark minus danger power switch")
_READ_PROMPT_WORDS = syntax.split_words("export download leave reload refresh search filter filters")
_PAGING_PARAMETER = re.compile(
    r"(?:(?:current|per) )?page(?: ?(?:num|number|no|index|size))?|current|size|limit|offset|rows|total"
    r"|sort(?: by)?|order by|t|ts|timestamp|"
)
_STATIC_FILE = re.compile(
    r"(?!.*/(?:api|\d+)/).*\.(?:[cm]?[jt]sx?|vue|css|s[ac]ss|less|styl|map|wasm"
    r"|png|jpe?g|gif|svg|webp|avif|ico|woff2?|[ot]tf|eot|mp[34])",
    re.IGNORECASE,
)
_BUNDLER_QUERY = re.compile(
    r"(?:(?:(?:[vt]|ver|version)=[\d.a-f]+|[\d.a-f]{4,}|import|url|raw|inline|used)(?:&|$))*(?:vue&type=.*)?"
)


class Trigger(BaseModel):
    """The interaction that triggered a request."""

    labels: list[str] = []
    """The control's text, title and accessible name."""
    icons: list[str] = []
    """The class names and image names of the control and its icons."""
    dialog: str | None = None
    """The text of the dialog or popover around the control, without its buttons."""
    confirmation: str | None = None
    """The message of the `confirm` or `prompt` that was accepted."""
    opener: Trigger | None = None
    """The last interaction outside a dialog before this one."""


class ReadPolicy:
    """Tracks the reads that were sent, because repeating one after Reset or Cancel is harmless."""

    def __init__(self) -> None:
        self._sent_reads: set[tuple[str, frozenset[tuple[str, str]]]] = set()

    def admit_read(self, url: str, triggers: Iterable[Trigger] = ()) -> bool:
        """Return whether a GET of `url` is a read. If so, record it as sent."""
        if is_static_file(url):
            return True
        if is_mutating_url(url):
            return False
        identity = _identify_read(url)
        if identity not in self._sent_reads:
            for trigger in triggers:
                if _is_deletion(trigger) or (_is_write(trigger) and not _is_named_read(urlsplit(url).path)):
                    return False
        self._sent_reads.add(identity)
        return True


def is_static_file(url: str) -> bool:
    """Return whether `url` is code, a style or an image of a build, such as `/css/reset.css`."""
    parts = urlsplit(url)
    is_module = re.match(r"/@(?:vite|id|fs)/", parts.path) or parts.query.split("&")[0] == "import"
    return bool((is_module or _STATIC_FILE.fullmatch(parts.path)) and _BUNDLER_QUERY.fullmatch(parts.query))


def is_mutating_url(url: str) -> bool:
    """Return whether the path or the query of `url` names an action that changes data."""
    parts = urlsplit(url)
    is_read = _is_named_read(parts.path)
    query = parse_qsl(parts.query.replace(";", "&"), keep_blank_values=True)
    return _is_mutating_path(decode_percent(parts.path)) or any(
        _is_mutating_parameter(decode_percent(name), decode_percent(value), is_read) for name, value in query
    )


def _split_segments(path: str) -> list[list[str]]:
    """Return the words of each segment of `path`, without ids and file extensions."""
    segments = re.sub(r"\.(?:php|do|action|json|aspx?|ashx|jsp|s?html?|cgi)\b", "", path).split("/")
    split = ([word for word in split_words(segment) if not word.isdigit()] for segment in segments)
    return [segment for segment in split if segment]


def _find_verbs(text_words: Iterable[str]) -> set[str]:
    return {verb for word in text_words for verb in vocabulary.find_verbs(word)}


def _is_named_read(path: str) -> bool:
    """Return whether the last segment of `path` names a read, as `getUsers` and `user_list` do."""
    segments = _split_segments(path)
    if not segments or re.search(r"/\d+/?$", path):
        return False
    last = segments[-1]
    return last[0] in vocabulary.READ_VERBS or last[-1] in vocabulary.READ_NOUNS


def _is_mutating_path(path: str) -> bool:
    if vocabulary.CHINESE_DELETE.search(path) or vocabulary.CHINESE_WRITE.search(path):
        return True
    segments = _split_segments(path)
    for index, segment in enumerate(segments):
        verbs = _find_verbs(segment)
        is_last = index == len(segments) - 1
        # In `getCancelReasons` the verb only qualifies what is read.
        is_qualifier = (
            segment[0] in vocabulary.READ_VERBS and not _find_verbs(segment[-1:]) and not {"and", "or"} & set(segment)
        )
        if verbs & _UNAMBIGUOUS_VERBS or (verbs & _DESTRUCTIVE_VERBS - _ALSO_NOUNS and not is_qualifier):
            return True
        # In `/dict/type/sys_normal_disable` the last segment is the value of the one before it.
        is_value = len(segment) > 2 and index > 0 and segments[index - 1][-1] in ("type", "key", "code", "name")
        if is_value and not _find_verbs(segment[:1]):
            continue
        if not verbs or segment[0] in vocabulary.READ_VERBS or "down" in segment:
            continue
        # In `/pay/list` and `refundRecords` the verb is a noun. In `/list/update` and `addList` it is not.
        is_leading_verb = is_last and bool(_find_verbs(segment[:1]) - _FILTER_VERBS - _ALSO_NOUNS)
        if is_leading_verb or (not _is_named_read(path) and (is_last or verbs - _FILTER_VERBS)):
            return True
    return False


def _is_mutating_parameter(name: str, value: str, is_named_read: bool) -> bool:
    name_words, value_words = split_words(name), split_words(value)
    if _find_verbs(name_words) & _DESTRUCTIVE_VERBS or vocabulary.CHINESE_DELETE.search(name):
        # `isDelete=0` and `delFlag=0` are filters. With another value they may be an assignment.
        is_attribute = bool(_ATTRIBUTE_WORDS.intersection(name_words))
        if not (is_attribute and (is_named_read or value.lower() in ("", "0", "false", "n", "no"))):
            return True
    if len(name_words) == 1 and name_words[0] in vocabulary.URL_WRITE_VERBS - _FILTER_VERBS and not is_named_read:
        return True
    if not value or _ACTION_PARAMETERS.intersection(name_words):
        return value.lower() in ("post", "put", "patch") or _is_mutating_path(value or name * ("/" in name))
    is_search_text = bool(_TEXT_PARAMETERS & {"".join(name_words), *name_words[:1]}) and "/" not in value
    if is_search_text or is_secret_name(name) or (is_named_read and _ATTRIBUTE_WORDS.intersection(name_words)):
        return False
    verbs = _find_verbs(value_words)
    is_bare_verb = len(value_words) == 1 and not is_named_read and bool(verbs - _FILTER_VERBS)
    return (
        is_bare_verb
        or bool(verbs & _DESTRUCTIVE_VERBS)
        or value_words[:1] == ["mutation"]
        or bool(vocabulary.CHINESE_DELETE.search(value))
    )


def _identify_read(url: str) -> tuple[str, frozenset[tuple[str, str]]]:
    """Return `url` without empty, paging and cache-busting parameters, which a reload of a list may change."""
    parts = urlsplit(url)
    pairs = (pair for pair in parse_qsl(parts.query) if pair[1] not in ("undefined", "null"))
    return parts.path, frozenset(
        pair for pair in pairs if not _PAGING_PARAMETER.fullmatch(" ".join(split_words(pair[0])))
    )


def _normalize_label(label: str) -> str:
    """Libraries put a space between the two characters of a Chinese label."""
    return re.sub(r"(?<=[^\x00-\x7f])\s+", "", label.strip())


def _has_delete_verb(text: str) -> bool:
    verbs = _find_verbs(split_words(text)) & vocabulary.DELETE_VERBS
    return bool(verbs - {"drop"} or vocabulary.CHINESE_DELETE.search(_normalize_label(text)))


def _has_write_verb(text: str) -> bool:
    text_words = split_words(text)
    verbs = _find_verbs(text_words) & (vocabulary.WRITE_VERBS | vocabulary.UNDO_VERBS | {"drop"})
    return bool(verbs or text_words[:2] == ["add", "to"] or vocabulary.CHINESE_WRITE.search(_normalize_label(text)))


def _is_write_label(label: str) -> bool:
    """A command's verb is in its first three words. Longer text is a title, such as that of a listed article."""
    return _has_write_verb(" ".join(label.split()[:3]))


def _is_affirmation(label: str) -> bool:
    is_english = bool(vocabulary.AFFIRMATIONS.intersection(split_words(label)[:2]))
    return is_english or bool(vocabulary.CHINESE_AFFIRMATION.search(_normalize_label(label)))


def _is_deletion(trigger: Trigger) -> bool:
    if any(map(_has_delete_verb, [*trigger.labels, *trigger.icons, trigger.confirmation or ""])):
        return True
    if trigger.dialog is None and not any(map(_is_affirmation, trigger.labels)):
        return False
    # Any button of a dialog may be the one that confirms, whatever its label.
    return _has_delete_verb(trigger.dialog or "") or (trigger.opener is not None and _is_deletion(trigger.opener))


def _is_write(trigger: Trigger) -> bool:
    icon_words = {word for icon in trigger.icons for word in split_words(icon)}
    if any(map(_is_write_label, trigger.labels)) or icon_words & (vocabulary.UNDO_VERBS | _WRITE_ICONS):
        return True
    is_affirmed = any(map(_is_affirmation, trigger.labels))
    prompt = trigger.confirmation if trigger.confirmation is not None else trigger.dialog if is_affirmed else None
    if prompt is not None:
        # A confirmation implies a write, unless its prompt names a read.
        is_read = _READ_PROMPT_WORDS.intersection(split_words(prompt)) or vocabulary.CHINESE_READ.search(prompt)
        if not is_read or _has_write_verb(re.sub("(?i)confirm", "", prompt)):
            return True
    return is_affirmed and trigger.opener is not None and _is_write(trigger.opener)
