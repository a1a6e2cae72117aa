import { cloneElement, Fragment, isValidElement, type ReactElement, type ReactNode } from 'react'
import { copyWithKey, ensureUniqueKeys } from './markup'

/** Slot content. A function is a scoped slot, and is called with the child's slot props. */
export type Slot = ReactNode | ((scope: Untyped) => ReactNode)

/** Returns the elements and strings in `content`, without fragments, arrays or empty values. Keys are made unique. */
export function flattenNodes(content: ReactNode): Untyped[] {
  const collectNodes = (node: Untyped, position: string): ReactNode[] => {
    if (Array.isArray(node)) return node.flatMap((child, index) => collectNodes(child, `${position}.${index}`))
    if (!isValidElement<Untyped>(node)) return node == null || typeof node === 'boolean' || node === '' ? [] : [node]
    if (node.type === Fragment) return collectNodes(node.props.children, node.key ?? position)
    return [node.key === null ? copyWithKey(node, position) : node]
  }
  return ensureUniqueKeys(collectNodes([content].flat(), ''))
}

function isBlank(content: Untyped): boolean {
  if (Array.isArray(content)) return content.every(isBlank)
  if (content?.type === Fragment) return isBlank(content.props.children)
  return content == null || typeof content === 'boolean' || content === ' '
}

/** Returns the content of `slot`, or undefined if it is empty, so that `??` selects the fallback. */
export function renderSlot(slot: Slot, scope: Untyped = {}): ReactNode {
  const content = typeof slot === 'function' ? slot(scope) : slot
  return isBlank(content) ? undefined : content
}

/** Adds the scope `attribute` to the elements of `content`, so that the host component's scoped styles apply. */
export function inScope(attribute: string, content: ReactNode): ReactNode {
  if (Array.isArray(content)) return content.map((node) => inScope(attribute, node))
  if (!isValidElement(content)) return content
  const { type, props } = content as ReactElement<Untyped>
  const scopeProps = type === Fragment ? {} : { [attribute]: true }
  const isMarkup = (typeof type === 'string' || type === Fragment) && props.children != null
  const children = isMarkup ? [props.children].flat().map((node) => inScope(attribute, node)) : []
  return cloneElement(content, scopeProps, ...children)
}
