import type { CSSProperties } from 'react'
import { all, createListenersRef } from './events'
import { classNames, styles } from './markup'
import { isListenerName, toListenerName, toPropName } from './names'
import { isWrappedHandler, wrapHandler } from './nativeDispatch'
import { mergeRefs, resolveRefName, type ElementRef } from './refs'
import type { Slot } from './slots'

/** The props that every component accepts. Undeclared attributes are applied to its root element. */
export interface CommonProps {
  children?: Slot
  slots?: Record<string, Slot>
  className?: string
  style?: CSSProperties
  /** Receives the component's root element. */
  rootRef?: ElementRef
  /** The attributes that `$attrs` and the root element get in camel case, separated by spaces. */
  camelCaseAttributes?: string
  [attribute: string]: Untyped
}

/** Later props override earlier ones, but classes, styles, refs and listeners are combined. */
export function mergeProps(...propObjects: Untyped[]): Untyped {
  const merged: Record<string, Untyped> = {}
  for (const [name, value] of propObjects.flatMap((props) => Object.entries<Untyped>(props ?? {}))) {
    const previous = merged[name]
    if (previous === undefined) merged[name] = value
    else if (name === 'className') merged[name] = classNames(previous, value)
    else if (name === 'style') merged[name] = { ...previous, ...value }
    else if (name === 'ref' || name === 'rootRef') merged[name] = mergeRefs(previous, value)
    else
      merged[name] =
        isListenerName(name) && typeof previous === 'function' ? mergeListeners(name, previous, value) : value
  }
  return merged
}

function mergeListeners(prop: string, ...handlers: Listener[]): Listener {
  return handlers.some(isWrappedHandler) ? wrapHandler(prop, all(handlers)) : all(handlers)
}

/** Converts an object of attributes to component props. */
export function asProps(values: Untyped): Untyped {
  const { class: classes, style, ref, ...rest } = Object.assign({}, ...[values].flat())
  const props = Object.fromEntries(Object.entries(rest).map(([name, value]) => [toPropName(name), value]))
  return mergeProps(
    props,
    classes && { className: classNames(classes) },
    style && { style: styles(style) },
    ref && { ref: resolveRefName(ref) },
  )
}

/** Converts `handlers`, keyed by event name, to the props of a DOM element. */
export function domListeners(handlers: Untyped): Untyped {
  return mergeProps(...createListenersRef(handlers).parts!.map((part) => part.asProps ?? { ref: part }))
}

/** `v-bind.sync`: passes each key of `target` as a prop, with an `update:` listener that assigns it. */
export function syncEach(target: Untyped): Untyped {
  const updateListeners = Object.keys(target ?? {}).map((key) => [
    toListenerName(`update:${key}`),
    (value: unknown) => (target[key] = value),
  ])
  return { ...asProps(target), ...Object.fromEntries(updateListeners) }
}
