// Reads the text and the value that a widget displays.
import { maskValue } from '../content/masking.ts'
import { type Field, getInlineStyle, isElement, isTextNode, isVisible, queryInclusive } from '../core/dom.ts'
import type { Rule } from '../core/protocol.ts'
import { normalizeWhitespace } from '../core/text.ts'
import { findRule } from './rules.ts'

/** Fields that have had `type=password`, by `getFieldIdentity`. They stay masked when the page reveals them. */
export const passwordFields = new Set<Element | string>()

/** Vue may create a new element when `type` changes. */
export const getFieldIdentity = (field: Field): Element | string =>
  field.name || field.placeholder ? `${field.name} ${field.placeholder}` : field

export const isPasswordField = (field: Field): boolean =>
  field.type === 'password' || passwordFields.has(getFieldIdentity(field))

function collectVisibleText(element: Element): string {
  let text = ''
  for (const node of element.childNodes) {
    if (isTextNode(node)) text += node.data
    else if (isElement(node) && !node.matches('select, textarea, style, script')) {
      const rule = findRule(node)
      if (rule?.skip || rule?.value) continue
      const { display, visibility } = getComputedStyle(node)
      if (display !== 'none' && visibility === 'visible') text += collectVisibleText(node)
    }
  }
  return text
}

/** The text that `element` displays, without that of its fields and of what the rules skip. */
export const getVisibleText = (element: Element): string => normalizeWhitespace(collectVisibleText(element))

export function getFieldValue(field: Field): string {
  if (field.type === 'checkbox' || field.type === 'radio') return field.indeterminate ? 'mixed' : String(field.checked)
  if (field.localName === 'select') return [...(field.selectedOptions ?? [])].map((option) => option.text).join(', ')
  const value = field.value ?? field.textContent
  return value && isPasswordField(field) ? maskValue(value) : value
}

/** The field of a widget that takes text and keys. */
export function findField(element: Element, rule: Rule): Field {
  return queryInclusive(element, rule.input ?? 'input, textarea, select, [contenteditable]')[0] ?? element
}

/** The non-empty text or value of each visible match of `selector`. */
export function listPartTexts(element: Element, selector: string): string[] {
  return queryInclusive(element, selector)
    .filter(isVisible)
    .map((part) => (part.matches('input, textarea, select') ? getFieldValue(part) : getVisibleText(part)))
    .filter((text) => text.trim())
}

/** Libraries differ in how many decimals they keep. */
function truncateDecimals(value: string): string {
  return value.replace(/^-?[\d.]+(?=%?$)/, (number) => String(Math.floor(Number(number) + 1e-3)))
}

/** Reads the matches of `selector`: their text, or an attribute or style for a value such as a slider's position. */
export function readRuleValue(element: Element, selector: string, rule: Rule): string {
  const { value_attribute: attribute, value_style: properties } = rule
  if (!attribute && !properties) return listPartTexts(element, selector).join(', ')
  const readPart = (part: Element) =>
    attribute
      ? part.getAttribute(attribute)
      : properties?.map((name) => getInlineStyle(part).getPropertyValue(name)).find(Boolean)
  return queryInclusive(element, selector)
    .filter(isVisible)
    .map(readPart)
    .flatMap((value) => (value && value !== 'transparent' ? [truncateDecimals(value)] : []))
    .join(', ')
}
