/** The tags that Vue 2 never resolves to a component. Later elements, such as `search`, are deliberately absent. */

const HTML_TAGS = new Set(
  `a abbr address area article aside audio b base bdi bdo blockquote body br button canvas caption cite code col
   colgroup content data datalist dd del details dfn dialog div dl dt element em embed fieldset figcaption figure footer
   form h1 h2 h3 h4 h5 h6 head header hgroup hr html i iframe img input ins kbd label legend li link main map mark menu
   menuitem meta meter nav noscript object ol optgroup option output p param picture pre progress q rp rt rtc ruby s
   samp script section select shadow small source span strong style sub summary sup table tbody td template textarea
   tfoot th thead time tr track u ul var video wbr`.split(/\s+/),
)
const SVG_TAGS = new Set(
  `animate circle clippath cursor defs desc ellipse filter font-face foreignobject g glyph image line marker mask
   missing-glyph path pattern polygon polyline rect svg switch symbol text textpath tspan use view`.split(/\s+/),
)

export function getTagNamespace(tag: string): string | undefined {
  if (HTML_TAGS.has(tag)) return undefined
  if (SVG_TAGS.has(tag.toLowerCase())) return 'svg'
  return tag === 'math' ? 'math' : undefined
}

export const isReservedTag = (tag: string): boolean => HTML_TAGS.has(tag) || getTagNamespace(tag) === 'svg'
