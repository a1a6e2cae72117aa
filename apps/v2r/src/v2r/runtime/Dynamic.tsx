import { createElement, type ReactNode } from 'react'
import { RESOLVE_CHILD, resolveChild, type ChildContext } from './child'
import { componentOf } from './components'
import { attributes } from './element'
import { createListenersRef } from './events'
import { isListenerName, toEventName } from './names'
import { observer } from './observer'
import type { CommonProps } from './props'
import { mergeRefs } from './refs'
import { getAttributes, getElementRef, inheritProps, isScopeAttribute } from './root'
import { renderSlot } from './slots'

export { componentOf, lazyComponent } from './components'

/** Creates the React element for `is`, a component or an HTML tag name that is resolved at run time. */
export function createDynamicElement({ is, ...props }: CommonProps, ref?: Untyped): ReactNode {
  if (!is) return null
  if (typeof is !== 'string') return createElement(componentOf(is), { ...props, ref })
  const filterProps = (predicate: (name: string) => boolean) =>
    Object.entries(props).filter(([name]) => predicate(name))
  const handlers = Object.fromEntries(
    filterProps(isListenerName).map(([name, handler]) => [toEventName(name), handler]),
  )
  const inherited = Object.fromEntries(
    filterProps((name) => isScopeAttribute(name) || /^(className|style)$/.test(name)),
  )
  const rootRef = mergeRefs(attributes(getAttributes(props)), createListenersRef(handlers), props.rootRef, ref)
  return inheritProps({ ...inherited, rootRef }, createElement(is, { key: props.key }, renderSlot(props.children)))
}

export const Dynamic = observer(createDynamicElement)

Dynamic[RESOLVE_CHILD] = (element: Untyped, context: ChildContext) => {
  const resolvedElement = createDynamicElement(
    { ...element.props, key: element.key ?? undefined },
    getElementRef(element),
  )
  return resolveChild(resolvedElement, context)
}
