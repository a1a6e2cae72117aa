// Tells the elements of the app's templates from those of a library. Only the original has the attributes for this.
import { listAncestors } from '../core/dom.ts'
import { isSiteAttribute, listEnclosingSites } from '../core/sites.ts'
import { isLibraryElement } from '../widgets/rules.ts'

const CONTENT_SELECTOR = 'p, h1, h2, h3, h4, h5, h6, b, strong, em, small, pre, code, dl, dt, dd, hr, blockquote'

/** As `name=value`, the attributes that the component around `element` received and may have forwarded to it. */
function listForwardedAttributes(element: Element): string[] {
  const attributes: string[] = []
  let component = listAncestors(element).find((node) => node.__vue__)?.__vue__
  for (; component; component = component._vnode?.componentInstance) {
    attributes.push(...Object.entries(component.$vnode?.data?.attrs ?? {}).map((entry) => entry.join('=')))
  }
  return attributes
}

/** Whether a template of the app rendered `element`. */
export function isAuthored(element: Element): boolean {
  if (element === document.body) return true
  if (isLibraryElement(element)) return false
  const attributes = [...element.attributes].filter(({ name }) => !name.startsWith('data-v-'))
  if (attributes.length) {
    return attributes.some(
      ({ name, value }) => isSiteAttribute(name) && !listForwardedAttributes(element).includes(`${name}=${value}`),
    )
  }
  // An element without attributes gets no site attribute.
  const parent = element.parentElement!
  if (element.__vue__ || parent === document.body) return false
  const isSlotContent = element.matches(CONTENT_SELECTOR) && isLibraryElement(parent)
  return isSlotContent ? listEnclosingSites(element).length > 0 : isAuthored(parent)
}
