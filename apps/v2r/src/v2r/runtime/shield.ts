/** Prevents errors from unmounting the page: wraps event handlers, and converts object children to text. */
import { isValidElement, version, type ReactNode } from 'react'
import { applyImportantStyles } from './importantStyles'
import { attribute, display } from './markup'
import { isListenerName } from './names'
import { isWrappedHandler, wrapHandler } from './nativeDispatch'
import { isPlainObject } from './reactive'
import { getElementRef, getInputProps, TAKES_ROOT_REF } from './root'

/** React drops these attributes, with a warning, if their value is a boolean. */
const TEXT_ATTRIBUTES = /^(alt|href|id|label|name|placeholder|rel|role|src|target|title|type)$/

/** Copies only the elements that change. Observer components are skipped, since they sanitize their own output. */
export function sanitizeContent(content: Untyped, owner: unknown): ReactNode {
  if (Array.isArray(content)) {
    const nodes = content.map((node) => sanitizeContent(node, owner))
    return nodes.some((node, index) => node !== content[index]) ? nodes : content
  }
  if (!isValidElement<Untyped>(content) || (content.type as Untyped)[TAKES_ROOT_REF]) return content
  const { type, props } = content
  const isHtml = typeof type === 'string'
  let changes: Untyped = type === 'input' ? { ...getInputProps(getElementRef(content)), ...props } : undefined
  for (const name in isHtml ? props : {}) {
    const value = props[name]
    if (typeof value === 'function' && isListenerName(name) && !isWrappedHandler(value)) {
      changes = { ...changes, [name]: wrapHandler(name, value, owner) }
    } else if (typeof value === 'boolean' && TEXT_ATTRIBUTES.test(name)) {
      changes = { ...changes, [name]: attribute(value) }
    }
  }
  // React 18 would set the attribute `classname` on a custom element.
  if (isHtml && props.className && type.includes('-') && version.startsWith('18.'))
    changes = { ...changes, className: undefined, class: props.className }
  const children = sanitizeContent(isHtml ? stringifyObjects(props.children) : props.children, owner)
  if (children !== props.children) changes = { ...changes, children }
  // Unlike a clone, this copy keeps the validation state of React's check for missing keys.
  const copy = changes ? Object.create(content, { props: { value: { ...props, ...changes } } }) : content
  return isHtml ? applyImportantStyles(copy) : copy
}

function stringifyObjects(children: Untyped): ReactNode {
  const isData = (node: unknown) => node instanceof Date || (isPlainObject(node) && !node.$$typeof)
  if (!Array.isArray(children)) return isData(children) ? display(children) : children
  return children.some(isData) ? children.map((node) => (isData(node) ? display(node) : node)) : children
}
