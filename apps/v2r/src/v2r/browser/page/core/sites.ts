// A site is the number of a template element. The instrumented original writes it into `data-v2r-N` attributes.
import { listAncestors } from './dom.ts'

export const isSiteAttribute = (name: string): boolean => /^data-v2r-\d/.test(name)

/** The sites of the template elements that rendered `element`. */
export function listOwnSites(element: Element): number[] {
  return element
    .getAttributeNames()
    .filter(isSiteAttribute)
    .map((name) => Number(element.getAttribute(name)))
}

/** The sites of `element` and its ancestors, innermost first. */
export const listEnclosingSites = (element: Element | null): number[] => listAncestors(element).flatMap(listOwnSites)
