import { isValidElement, useLayoutEffect, type ReactNode } from 'react'
import { on } from '../runtime/events'
import { isListenerName } from '../runtime/names'
import { observer } from '../runtime/observer'
import { mergeProps, type CommonProps } from '../runtime/props'
import { mergeRefs } from '../runtime/refs'
import { inheritProps } from '../runtime/root'
import { flattenNodes } from '../runtime/slots'

/**
 * An Ant Design popup passes its listeners and ref to its child, and expects them to reach a DOM element. This attaches
 * them to the root element of `children`, or to `element` if that is set.
 */
export const Anchor = observer(function Anchor({ children, element, inherited, ...popupProps }: CommonProps, ref) {
  const listeners = Object.entries(popupProps)
    .filter(([name, listener]) => isListenerName(name) && listener)
    .map(([name, listener]) => createListenerRef(name.slice(2).toLowerCase(), listener))
  const rootRef = mergeRefs(ref, ...listeners)
  useLayoutEffect(() => {
    if (!element) return
    rootRef(element)
    if (inherited?.className) element.classList.add(inherited.className)
    return () => rootRef(null)
  })
  if (element) return null
  const content = flattenNodes(children as ReactNode)
  const anchorContent = content.some(isValidElement) ? content : <span>{content}</span>
  return inheritProps(mergeProps(inherited, { rootRef }), anchorContent)
})

function createListenerRef(type: string, listener: Listener) {
  if (type === 'focus' || type === 'blur') return on(type === 'focus' ? 'focusin' : 'focusout', listener)
  if (!type.endsWith('leave')) return on(type, listener)
  // React dispatches the popup's enter event during `out`. A native leave event would follow it and close the popup.
  return on(
    type.replace('leave', 'out'),
    (event) => event.currentTarget.contains(event.relatedTarget) || listener(event),
  )
}

/** Converts a placement such as `bottom-start` to `bottomLeft`. */
export function toAntPlacement(placement: string): Untyped {
  const [side, end] = String(placement).split('-')
  const ends = side === 'left' || side === 'right' ? ['Top', 'Bottom'] : ['Left', 'Right']
  return end ? side + ends[end === 'start' ? 0 : 1] : side
}
