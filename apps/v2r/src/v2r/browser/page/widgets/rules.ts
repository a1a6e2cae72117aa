// Finds the rule for an element: a library's, from the projection, or the one that HTML implies.
import { type Field, queryInclusive } from '../core/dom.ts'
import type { Rule } from '../core/protocol.ts'
import { isSemantic, settings } from '../core/settings.ts'

const ARIA_CONTROL_ROLES = new Set(['button', 'tab', 'menuitem', 'option', 'switch', 'checkbox', 'radio', 'link'])
const BUTTON_INPUT_TYPES = new Set(['button', 'submit', 'reset', 'image'])

const allRules = settings.rules ?? []
export const widgetRules = allRules.filter(
  (rule) => rule.role || rule.skip || !(rule.style || rule.tooltip || rule.library),
)
export const tooltipRules = allRules.filter((rule) => rule.tooltip)
export const widgetSelector = widgetRules.map((rule) => rule.match).join(',')
const librarySelector = allRules.flatMap((rule) => (rule.library ? [rule.match] : [])).join(',')

export const isLibraryElement = (element: Element): boolean =>
  Boolean(librarySelector && element.matches(librarySelector))

export const isInsideLibraryElement = (element: Element): boolean =>
  Boolean(librarySelector && element.closest(librarySelector))

/** A floating layer that does not block the page, such as a dropdown. */
export const isPopupRule = (rule: Rule): boolean => Boolean(rule.layer) && rule.role !== 'dialog'

export function installRuleStyles(): void {
  for (const { match, style } of allRules.filter((rule) => rule.style)) {
    const sheet = new CSSStyleSheet()
    sheet.replaceSync(`${match} { ${style} }`)
    document.adoptedStyleSheets.push(sheet)
  }
}

function getInputRule({ type = '' }: Field): Rule {
  if (BUTTON_INPUT_TYPES.has(type)) return { role: 'button', act: 'click' }
  if (type === 'checkbox' || type === 'radio') return { role: type, act: 'click', field: true }
  return type === 'file' ? { skip: isSemantic } : { role: 'textbox', act: 'fill', field: true }
}

function findNativeRule(element: Element & Partial<ElementContentEditable>): Rule | null {
  const tag = element.localName
  if (tag === 'button' || tag === 'summary') return { role: 'button', act: 'click', container: !isSemantic }
  if (tag === 'a' && element.hasAttribute('href')) return { role: 'link', act: 'click', container: true, silent: true }
  if (tag === 'select') return { role: 'select', act: 'choose', field: true }
  if (tag === 'textarea' || element.contentEditable === 'true') return { role: 'textbox', act: 'fill', field: true }
  if (tag === 'input') return getInputRule(element)
  const role = isSemantic ? null : element.getAttribute('role')
  return role && ARIA_CONTROL_ROLES.has(role) ? { role, act: 'click', container: true } : null
}

export function findRule(element: Element): Rule | null {
  // One match against the joined selector rejects most elements.
  const isWidget = widgetSelector && element.matches(widgetSelector)
  return (isWidget && widgetRules.find((rule) => element.matches(rule.match))) || findNativeRule(element)
}

/** The names of `rule.states` that hold for `element`. */
export function listRuleStates(element: Element, { states = {} }: Rule): string[] {
  return Object.keys(states).filter((state) => queryInclusive(element, states[state]).length)
}
