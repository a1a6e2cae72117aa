/**
 * Resolves the child of `Transition` and `KeepAlive`, through `RouterView` and `Dynamic`, to the rendered component.
 */
import { createContext, Fragment, isValidElement, useContext, useState, type ReactElement } from 'react'
import { KeepAliveContext } from './kept'
import { ParentModelContext } from './observer'

export interface Child {
  element: ReactElement<Untyped>
  /** The component or HTML tag that is finally rendered. */
  type: Untyped
  /** Changes if and only if the DOM element must be replaced. */
  identity: string
  /** Rendered instead of `element` while the child must be absent. */
  emptyElement?: ReactElement
}

export interface ChildContext {
  /** The number of ancestor router views. */
  viewDepth: number
  /** The nearest ancestor model. */
  parentModel: Untyped
  isInactive: boolean
  /** The child that the router view resolved when it was last active. */
  viewState: { lastChild?: Child }
}

/** Key of the static `(element, context) => Child | undefined` on a component that only delegates to another. */
export const RESOLVE_CHILD = 'chooseChild'
export const ViewDepth = createContext(0)

const typeIds = new WeakMap<object, number>()
let lastTypeId = 0

export function createChild(element: ReactElement<Untyped>, type: Untyped = element.type): Child {
  if (typeof type !== 'string' && !typeIds.has(type)) typeIds.set(type, ++lastTypeId)
  return { element, type, identity: `${typeIds.get(type) ?? type} ${element.key ?? ''}` }
}

export function resolveChild(content: Untyped, context: ChildContext): Child | undefined {
  if (typeof content === 'function') return resolveChild(content({}), context)
  for (const node of [content].flat(Infinity)) {
    if (!isValidElement<Untyped>(node)) continue
    const resolve = (node.type as Untyped)[RESOLVE_CHILD]
    const child =
      node.type === Fragment
        ? resolveChild(node.props.children, context)
        : resolve
          ? resolve(node, context)
          : createChild(node)
    if (child) return child
  }
  return undefined
}

export function useChildContext(): ChildContext {
  const [viewState] = useState({})
  const isInactive = Boolean(useContext(KeepAliveContext)?.isInactive)
  return { viewDepth: useContext(ViewDepth), parentModel: useContext(ParentModelContext), isInactive, viewState }
}
