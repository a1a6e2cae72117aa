/**
 * Vue runs a functional component such as `router-view` inside the render of its owner, so the owner depends on what it
 * reads. A layout that passes `$refs.box` to a child gets the element only because it renders again on each navigation.
 */
import { isValidElement } from 'react'
import { componentsInState } from './reactive'

/** Key of a component's static `(owner) => unknown`, which reads the state that its owner must depend on. */
export const READ_FOR_OWNER = 'readForOwner'

/** Calls `READ_FOR_OWNER` of each element in `content`. Must run inside the tracked render of `owner`. */
export function trackOwnerReads(content: unknown, owner: unknown): void {
  if (Array.isArray(content)) {
    for (const node of content) trackOwnerReads(node, owner)
  } else if (isValidElement<Untyped>(content)) {
    ;(content.type as Untyped)?.[READ_FOR_OWNER]?.(owner)
    trackOwnerReads(content.props.children, owner)
    if (content.props.slots) trackOwnerReads(Object.values(content.props.slots), owner)
  }
}

function hasChildWithProps(content: unknown): boolean {
  if (Array.isArray(content)) return content.some(hasChildWithProps)
  if (!isValidElement<Untyped>(content)) return false
  return Boolean((content.type as Untyped)?.Model?.props) || hasChildWithProps(content.props.children)
}

/**
 * In Vue, the options of a component that is held in state are observed, with those of its children. The first render
 * reads and then normalizes a child's `props`, which makes it render a second time, now with its `$refs`.
 */
export function needsSecondRender(Class: object, content: unknown): boolean {
  return componentsInState.delete(Class) && hasChildWithProps(content)
}
