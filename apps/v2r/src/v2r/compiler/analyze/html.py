"""HTML and SVG, and how React spells their attributes and events."""

from v2r.lang_vue2.parse.syntax import split_words
from v2r.lang_vue2.script.options import to_camel_case

HTML_TAGS = split_words(
    """html body base head link meta style title address article aside footer header h1 h2 h3 h4 h5 h6 hgroup nav
    section div dd dl dt figcaption figure picture hr img li main ol p pre ul a b abbr bdi bdo br cite code data dfn em
    i kbd mark q rp rt ruby s samp small span strong sub sup time u var wbr area audio map track video embed object
    param source canvas script noscript del ins caption col colgroup table thead tbody td th tr button datalist
    fieldset form input label legend meter optgroup option output progress select textarea details dialog menu
    menuitem summary blockquote iframe tfoot"""
)
SVG_TAGS = split_words(
    """svg animate circle clipPath defs desc ellipse filter foreignObject g image line marker mask metadata path
    pattern polygon polyline rect switch symbol text textPath tspan use view linearGradient radialGradient stop
    animateMotion animateTransform mpath set feBlend feColorMatrix feComponentTransfer feComposite feConvolveMatrix
    feDiffuseLighting feDisplacementMap feDistantLight feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR
    feGaussianBlur feImage feMerge feMergeNode feMorphology feOffset fePointLight feSpecularLighting feSpotLight feTile
    feTurbulence"""
)
OBSOLETE_TAGS = split_words("acronym big blink center font frame frameset marquee nobr rtc strike tt")
"""Browsers know them; React's types mostly don't."""
TAGS_WITHOUT_TEXT = split_words("table thead tbody tfoot tr colgroup select optgroup datalist")
VOID_TAGS = split_words("area base br col embed hr img input link meta param source track wbr")

_CAMEL_CASE_ATTRIBUTES = split_words(
    """acceptCharset accessKey allowFullScreen autoCapitalize autoComplete autoCorrect autoFocus autoPlay cellPadding
    cellSpacing charSet colSpan contentEditable controlsList crossOrigin dateTime encType enterKeyHint formAction
    formMethod formNoValidate frameBorder hrefLang httpEquiv inputMode itemProp itemScope itemType marginHeight
    marginWidth maxLength minLength noValidate playsInline readOnly referrerPolicy rowSpan spellCheck srcDoc srcLang
    srcSet tabIndex useMap"""
)
_SPELLINGS = {name.lower(): name for name in _CAMEL_CASE_ATTRIBUTES} | {
    "for": "htmlFor",
    "accept-charset": "acceptCharset",
}
BOOLEAN_ATTRIBUTES = split_words(
    """allowFullScreen async autoFocus autoPlay checked controls default defer disabled formNoValidate hidden itemScope
    loop multiple muted noValidate open playsInline readOnly required reversed selected"""
)
NUMERIC_ATTRIBUTES = split_words(
    "colSpan cols maxLength minLength rowSpan rows size span start tabIndex border marginHeight marginWidth"
)
ENUMERATED_ATTRIBUTES = split_words("contentEditable draggable spellCheck")
GLOBAL_ATTRIBUTES = ENUMERATED_ATTRIBUTES | split_words(
    "accessKey autoCapitalize autoCorrect autoFocus color dir hidden id inputMode itemProp lang rel role tabIndex title"
)
_FIELD = "autoComplete disabled form name required "
_MEDIA = "autoPlay controls controlsList crossOrigin loop muted playsInline preload src "
_ATTRIBUTE_LISTS = {
    "a": "download href hrefLang referrerPolicy target type",
    "audio": _MEDIA,
    "button": "disabled form formAction formMethod formNoValidate name type value",
    "canvas": "height width",
    "col": "span width",
    "details": "open",
    "fieldset": "disabled name",
    "form": "acceptCharset action autoComplete encType method name noValidate target",
    "iframe": "allow allowFullScreen frameBorder height name sandbox scrolling src srcDoc width",
    "img": "alt crossOrigin height loading sizes src srcSet useMap width",
    "input": _FIELD
    + "accept alt capture list max maxLength min minLength multiple pattern placeholder readOnly size src step type",
    "label": "htmlFor form",
    "link": "href type",
    "meter": "high low max min value",
    "ol": "reversed start",
    "optgroup": "disabled label",
    "option": "disabled label value",
    "progress": "max value",
    "select": _FIELD + "multiple size",
    "source": "media src srcSet type",
    "table": "border cellPadding cellSpacing summary width",
    "td": "align colSpan height rowSpan valign width",
    "textarea": _FIELD + "cols maxLength minLength placeholder readOnly rows wrap",
    "th": "align colSpan rowSpan scope",
    "time": "dateTime",
    "video": _MEDIA + "height poster width",
}
TAG_ATTRIBUTES = {tag: split_words(names) for tag, names in _ATTRIBUTE_LISTS.items()}
_STANDARD_ATTRIBUTES = {name.lower() for names in (GLOBAL_ATTRIBUTES, *TAG_ATTRIBUTES.values()) for name in names}

_DELEGATED_EVENTS = split_words(
    """Click ContextMenu MouseDown MouseUp MouseMove MouseOver MouseOut MouseEnter MouseLeave PointerDown PointerUp
    PointerMove KeyDown KeyUp Input Submit Reset Paste Copy Cut Drag DragStart DragEnd DragEnter DragLeave DragOver Drop
    CompositionStart CompositionUpdate CompositionEnd TransitionEnd AnimationEnd Scroll"""
)
_EVENT_PROPS = {name.lower(): f"on{name}" for name in _DELEGATED_EVENTS} | {"dblclick": "onDoubleClick"}


def is_html_tag(name: str) -> bool:
    return name in HTML_TAGS or name in SVG_TAGS


def is_standard_attribute(name: str) -> bool:
    return name.startswith(("data-", "aria-")) or name.lower() in _STANDARD_ATTRIBUTES


def get_attribute_name(tag: str, name: str) -> str:
    if name.startswith(("data-", "aria-")):
        return name.lower()
    if tag not in SVG_TAGS:
        return _SPELLINGS.get(name.lower(), name.lower())
    if name.startswith(("xlink:", "xml:", "xmlns:")):
        return to_camel_case(name.replace(":", "-"))
    # React passes a name with a dash through unchanged, and accepts camel case only for standard attributes.
    is_standard = name.startswith(
        ("stroke-", "fill-", "font-", "text-", "stop-", "clip-", "marker-", "dominant-", "flood-")
    )
    return to_camel_case(name) if is_standard else _SPELLINGS.get(name.lower(), name)


def is_typed_attribute(tag: str, name: str) -> bool:
    """Return whether React's types allow the attribute `name` on `tag`."""
    if tag in SVG_TAGS:
        return name not in ("t", "title", "size", "alt", "disabled") and ":" not in name
    return "-" in name or name in GLOBAL_ATTRIBUTES or name in TAG_ATTRIBUTES.get(tag, ())


def get_event_prop(tag: str, event: str) -> str | None:
    """Return React's prop for `event`, or None unless React delivers it exactly as the DOM does."""
    is_leaf = tag in ("input", "textarea", "select", "button", "a")
    if (event in ("focus", "blur") and is_leaf) or (event in ("load", "error") and tag == "img"):
        return f"on{event.capitalize()}"
    return _EVENT_PROPS.get(event)
