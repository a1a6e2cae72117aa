import { native } from './natives.ts'
import { removeWhitespace } from './text.ts'

const CAPTION_LENGTH = 24

type InputProperty =
  | 'type'
  | 'name'
  | 'value'
  | 'placeholder'
  | 'checked'
  | 'indeterminate'
  | 'readOnly'
  | 'labels'
  | 'form'
  | 'validity'
  | 'selectionStart'
  | 'selectionEnd'

/** Any element, with the properties that only form fields have. Custom elements may have them too. */
export type Field = Element &
  Partial<Pick<HTMLInputElement, InputProperty> & Pick<HTMLSelectElement, 'options' | 'selectedOptions'>>

/** Any CSS rule, with the properties that only some kinds of rule have. */
export type SheetRule = CSSRule & Partial<CSSStyleRule & CSSMediaRule>

export const isElement = (value: unknown): value is Element => value instanceof native.Element

export const isElementNode = (node: Node): node is Element => node.nodeType === native.Node.ELEMENT_NODE

export const isTextNode = (node: Node): node is Text => node.nodeType === native.Node.TEXT_NODE

export const isVisible = (element: Element): boolean => element.checkVisibility({ visibilityProperty: true })

/** The rules of a cross-origin sheet can't be read. */
export const isSameOriginSheet = (sheet: CSSStyleSheet): boolean =>
  !sheet.href || sheet.href.startsWith(location.origin)

export const getInlineStyle = (element: Element): CSSStyleDeclaration => (element as HTMLElement).style

/** The matches of `selector` among `element` and its descendants. */
export function queryInclusive(element: Element, selector: string): Element[] {
  return [...(element.matches(selector) ? [element] : []), ...element.querySelectorAll(selector)]
}

export function queryVisible(root: ParentNode, selector: string | undefined): Element[] {
  return selector ? [...root.querySelectorAll(selector)].filter(isVisible) : []
}

/** `element` and its ancestors, innermost first. */
export function listAncestors(element: Element | null): Element[] {
  return element ? [element, ...listAncestors(element.parentElement)] : []
}

/** The text of `element`'s own text nodes, without that of its descendants. */
export function getDirectText(element: Element): string {
  let text = ''
  for (const node of element.childNodes) if (isTextNode(node)) text += node.data
  return text
}

/** The start of `text` without whitespace, which identifies an element in a line. */
export const toCaption = (text: string): string => removeWhitespace(text).slice(0, CAPTION_LENGTH)

export const getCaption = (element: Element): string => toCaption(element.textContent)
