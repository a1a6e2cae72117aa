// Controls that are no widgets, such as a `div` with a click handler. Their role is `element` and a selector.
import { isElement, isVisible, queryVisible } from '../core/dom.ts'
import { wrapMethod } from '../core/patch.ts'
import { isSemantic, settings } from '../core/settings.ts'
import { listOwnSites } from '../core/sites.ts'
import { removeWhitespace } from '../core/text.ts'
import { hoverSelectors } from '../styles/hoverRules.ts'
import { findRule, widgetRules } from '../widgets/rules.ts'
import { createReachabilityTest } from './reachability.ts'
import { type Control, getTextName } from './widgetControls.ts'

export const PLAIN_ROLE_PREFIX = 'element '
const POINTER_EVENTS = new Set(['click', 'dblclick', 'mousedown', 'contextmenu', 'mouseenter', 'mouseover'])
const MAX_CONTROLS_PER_SITE = 4
const MAX_HOVER_CONTROLS = 6

const clickableSites = new Set(settings.clickable ?? [])
const elementsWithListeners = new WeakSet<Element>()

export function installListenerTracking(): void {
  wrapMethod(EventTarget.prototype, 'addEventListener', function (addListener, type, ...args) {
    if (isElement(this) && POINTER_EVENTS.has(type)) elementsWithListeners.add(this)
    addListener(type, ...args)
  })
}

/** The visible matches of `selector` whose text is `name`. Inner ones come first, so a new wrapper shifts no index. */
export function queryByText(selector: string, name: string): Element[] {
  return [...document.body.querySelectorAll(selector)]
    .filter((element) => isVisible(element) && removeWhitespace(getTextName(element)) === removeWhitespace(name))
    .sort((first, second) => (first.contains(second) ? 1 : second.contains(first) ? -1 : 0))
}

/** Libraries render many elements without class or text, so such an element is selected by its first child. */
function getAuthoredSelector(element: Element, mayUseChild: boolean): string {
  if (element.classList.length) return `.${CSS.escape(element.classList[0])}`
  const child = mayUseChild && !element.hasAttribute('class') && element.firstElementChild
  return child ? `${element.localName}:not([class]):has(> ${getAuthoredSelector(child, false)})` : element.localName
}

export function createPlainControl(element: Element): Control {
  const name = getTextName(element)
  const selector = isSemantic ? getAuthoredSelector(element, !name) : element.localName
  const nth = queryByText(selector, name).indexOf(element)
  return { element, role: PLAIN_ROLE_PREFIX + selector, name, nth, rule: { act: 'click' }, states: [] }
}

/** The elements that handle pointer events and are none of `widgets`. */
export function listPlainControls(widgets: Control[]): Control[] {
  const widgetElements = new Set(widgets.flatMap(({ element, rule }) => (rule.part || rule.tooltip ? [] : [element])))
  const isReachable = createReachabilityTest()
  const counts = new Map<string, number>()
  return [...document.body.querySelectorAll('*')].flatMap((element) => {
    const sites = listOwnSites(element)
    const hasHandler =
      sites.some((site) => clickableSites.has(site)) || (!isSemantic && elementsWithListeners.has(element))
    if (!hasHandler || widgetElements.has(element) || (isSemantic && findRule(element)?.act)) return []
    if (!isVisible(element) || !isReachable(element)) return []
    if (widgetRules.some((rule) => rule.skip && element.closest(rule.match))) return []
    const key = `${sites} ${element.localName}`
    const count = (counts.get(key) ?? 0) + 1
    counts.set(key, count)
    return count > MAX_CONTROLS_PER_SITE ? [] : [createPlainControl(element)]
  })
}

function queryFirstVisible(selector: string): Element[] {
  try {
    return queryVisible(document.body, selector).slice(0, 1)
  } catch {
    // A comma inside `:is()` leaves half a selector.
    return []
  }
}

/** For each `:hover` rule, an element that none of `controls` would put the pointer on. */
export function listHoverControls(controls: Control[]): Control[] {
  return [...new Set([...hoverSelectors].flatMap(queryFirstVisible))]
    .filter((element) => !controls.some((control) => control.element === element))
    .slice(0, MAX_HOVER_CONTROLS)
    .map((element) => ({ ...createPlainControl(element), rule: { act: 'hover' } }))
}
