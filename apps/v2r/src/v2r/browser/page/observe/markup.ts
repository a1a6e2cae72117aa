// The `markup` channel. Plain wrappers, class names and ids are the author's choice, and count only by their effect.
import { canonicalizeUrl } from '../content/canonical.ts'
import { type Field, getCaption } from '../core/dom.ts'
import { normalizeWhitespace } from '../core/text.ts'

const WRAPPER_TAGS = new Set(['div', 'span', 'tbody', 'body'])
const IGNORED_ATTRIBUTE =
  /^(class|style|id|for|key|slot|xmlns.*|autofocus|aria-(current|controls|owns|labelledby|describedby)|data-(v-.*|s-.*|v2r.*|discover|reactroot|test.*|cy))$/
const FIELD_STATE_ATTRIBUTES = new Set(['value', 'checked', 'selected', 'true-value', 'false-value'])
const BOOLEAN_ATTRIBUTE = /^(disabled|readonly|required|multiple|hidden|open|controls|novalidate)$/
const MAX_VALUE_LENGTH = 200

export function describeAttribute(element: Element, { name, value }: Attr): string {
  if (BOOLEAN_ATTRIBUTE.test(name)) return name
  const { naturalWidth, naturalHeight } = element as Partial<HTMLImageElement>
  if (name === 'src' && naturalWidth) return `shows=${naturalWidth}x${naturalHeight}`
  if (name === 'src' || (name === 'href' && element.localName === 'a')) return `${name}="${canonicalizeUrl(value)}"`
  return `${name.replace('xlink:', '')}="${normalizeWhitespace(value).slice(0, MAX_VALUE_LENGTH)}"`
}

export function describeMarkup(element: Field): string[] {
  const isField = element.matches('input, select, textarea')
  const attributes = [...element.attributes]
    .filter(({ name }) => !IGNORED_ATTRIBUTE.test(name) && !(isField && FIELD_STATE_ATTRIBUTES.has(name)))
    .filter(({ name, value }) => name !== 'type' || value !== (isField ? 'text' : 'submit'))
    .filter(({ name }) => name !== 'type' || element.localName !== 'button' || element.form)
    .map((attribute) => describeAttribute(element, attribute))
  if (WRAPPER_TAGS.has(element.localName) && !attributes.length) return []
  const options = [...(element.options ?? [])].map((option) => option.text + (option.disabled ? ' (disabled)' : ''))
  return [`<${[element.localName, ...attributes.sort()].join(' ')}> ${options.join(' | ') || getCaption(element)}`]
}
