// What the app's own classes and inline styles declare on a library's widget, such as its width or margin.
import { isSameOriginSheet, type SheetRule } from '../core/dom.ts'
import { listOwnSites } from '../core/sites.ts'
import { isSameStyleValue } from '../styles/equality.ts'
import { isLibraryElement } from '../widgets/rules.ts'
import type { PageView } from '../widgets/scan.ts'
import type { OverrideFacts } from './facts.ts'
import { selectCopies } from './items.ts'

const OVERRIDDEN_PROPERTY =
  /^((margin|padding)-(top|right|bottom|left)|((min|max)-)?(width|height)|background-color|float|font-size|text-align)$/

type RulesByClass = Map<string, CSSStyleRule[]>

const ruleIndexes = new WeakMap<CSSStyleSheet, RulesByClass>()

const isStyleRule = (rule: SheetRule): rule is CSSStyleRule => Boolean(rule.selectorText)

/** Indexes style rules by the class names in their selectors. Skips a media query that does not match. */
function indexRules(rules: Iterable<SheetRule>, index: RulesByClass = new Map()): RulesByClass {
  for (const rule of rules) {
    if (rule.media && !matchMedia(rule.conditionText ?? '').matches) continue
    if (!isStyleRule(rule)) indexRules(rule.cssRules ?? [], index)
    else for (const [, name] of rule.selectorText.matchAll(/\.([\w-]+)/g)) index.getOrInsert(name, []).push(rule)
  }
  return index
}

function listDeclaredProperties(element: Element, className: string): string[] {
  return [...document.styleSheets]
    .filter(isSameOriginSheet)
    .flatMap((sheet) => ruleIndexes.getOrInsertComputed(sheet, () => indexRules(sheet.cssRules)).get(className) ?? [])
    .filter((rule) => element.matches(rule.selectorText))
    .flatMap((rule) => [...rule.style])
}

function listElementsWithClass(view: PageView, className: string): Element[] {
  return view.elements.flatMap(({ element }) => (element.classList.contains(className) ? [element] : []))
}

/** Whether `element` is the root of a library's component that a template of the app uses. */
export function canHaveOverrides(element: Element): boolean {
  return Boolean(element.__vue__?.$vnode?.data) && isLibraryElement(element) && listOwnSites(element).length > 0
}

/** Returns null if the app declares nothing on `element`, which must satisfy `canHaveOverrides`. */
export function recordOverrides(element: Element, view: PageView): OverrideFacts | null {
  const { staticClass, staticStyle } = element.__vue__?.$vnode?.data ?? {}
  const classNames = (staticClass ?? '').split(' ').filter((name) => name && element.classList.contains(name))
  // A style declaration expands shorthand properties.
  const inlineStyle = Object.assign(document.createElement('div').style, staticStyle)
  const properties = [...classNames.flatMap((name) => listDeclaredProperties(element, name)), ...inlineStyle]
  const style = element.computedStyleMap()
  const entries = properties
    .filter((name) => OVERRIDDEN_PROPERTY.test(name))
    .map((name) => [name, String(style.get(name))])
  const className = classNames[0] ?? element.classList[0]
  if (!entries.length || !className) return null
  const copies = listElementsWithClass(view, className)
  return { key: [`.${className}`, copies.indexOf(element), copies.length], declared: Object.fromEntries(entries) }
}

/** Returns the violation, or null. If no element has the class, any element may have the styles. */
export function checkOverrides(view: PageView, { key, declared }: OverrideFacts): string | null {
  const [selector] = key
  const listDifferences = (element: Element) =>
    Object.entries(declared).flatMap(([name, expected]) => {
      const actual = String(element.computedStyleMap().get(name))
      return isSameStyleValue(element, name, expected, actual) ? [] : [`${name}: ${actual}, expected ${expected}`]
    })
  const copies = listElementsWithClass(view, selector.slice(1))
  const candidates = copies.length ? selectCopies(copies, key) : view.elements.map(({ element }) => element)
  if (candidates.some((element) => !listDifferences(element).length)) return null
  return `${selector} ${copies.length ? `has ${listDifferences(candidates[0]).join('; ')}` : 'is missing'}`
}
