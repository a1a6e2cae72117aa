import { listAncestors } from '../core/dom.ts'
import { isPopupRule, widgetRules } from '../widgets/rules.ts'

function coversViewport(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect()
  return getComputedStyle(element).position === 'fixed' && width >= innerWidth * 0.95 && height >= innerHeight * 0.95
}

/** Returns a predicate that is false for the elements behind the backdrop of an open dialog. */
export function createReachabilityTest(): (element: Element) => boolean {
  const backdrop = listAncestors(document.elementFromPoint(innerWidth / 2, innerHeight - 2)).find(coversViewport)
  return (element) => {
    if (!backdrop || backdrop.contains(element)) return true
    if (widgetRules.some((rule) => isPopupRule(rule) && element.closest(rule.match))) return true
    const { x, y, width, height } = element.getBoundingClientRect()
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2))
  }
}
