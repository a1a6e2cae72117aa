import { toDomEvent } from './domEvent'
import { callWithErrorHandling } from './errors'
import { toListenerName } from './names'
import { wrapHandler } from './nativeDispatch'
import { mergeRefs, type ElementRef } from './refs'
import { renderState } from './rendering'

/** Events with the same semantics in React and the DOM. Others, such as `change` and `blur`, use native listeners. */
const REACT_EVENTS = new Map(
  `Click DoubleClick ContextMenu MouseDown MouseUp MouseMove MouseOver MouseOut KeyDown KeyUp Input Submit Paste Drop`
    .split(' ')
    .map((name) => [name === 'DoubleClick' ? 'dblclick' : name.toLowerCase(), `on${name}`]),
)

const handlerSets = new WeakMap<object, Map<string, Set<Listener>>>()

/** Returns a ref that registers `handler` for the DOM event `type` on its element. */
export function on(type: string, handler: Listener, options: AddEventListenerOptions = {}): ElementRef {
  let handlers: Set<Listener> | undefined
  const owner = renderState.model
  const invokeHandler: Listener = (event) => handler && callWithErrorHandling(handler, owner, 'v-on handler', [event])
  const ref: ElementRef = (element) => {
    handlers?.delete(invokeHandler)
    if (!element) return
    if (!handlerSets.has(element)) handlerSets.set(element, new Map())
    const key = `${type} ${options.capture} ${options.passive}`
    handlers = handlerSets.get(element)!.get(key)
    if (!handlers) {
      // One persistent listener per key, because a listener that is replaced during dispatch misses the event.
      const sharedHandlers = (handlers = new Set())
      handlerSets.get(element)!.set(key, sharedHandlers)
      element.addEventListener(
        type,
        (event: Event) => Array.from(sharedHandlers).forEach((sharedHandler) => (sharedHandler as Listener)(event)),
        options,
      )
    }
    handlers.add(invokeHandler)
  }
  const reactName = REACT_EVENTS.get(type)
  const prop = `${reactName}${options.capture ? 'Capture' : ''}`
  if (reactName) ref.asProps = { [prop]: wrapHandler(prop, invokeHandler, owner) }
  return ref
}

/** Returns a listener that calls `handlers` in order. It returns the result of a single handler. */
export function all(...handlers: Untyped[]): Listener {
  return (...args) => {
    const results = handlers.flat().map((handler) => handler?.(...args))
    if (results.length === 1) return results[0]
    // The caller reports a rejection.
    return results.some((result) => result instanceof Promise) ? Promise.all(results) : undefined
  }
}

const firedKeys = new WeakMap<object, Set<string>>()

/** Returns true only on the first call for this pair of `source` (an element or a model) and `key`. */
export function firstTime(source: object, key: string): boolean {
  const keys = firedKeys.get(source) ?? new Set()
  firedKeys.set(source, keys)
  return !keys.has(key) && Boolean(keys.add(key))
}

/** Wraps `handler` so that its event has the DOM members that React omits, such as `offsetX`. */
export function withDomEvent(handler: Listener): Listener {
  return (event) => handler(toDomEvent(event))
}

/** Converts `handlers`, keyed by event name, to listener props for a component. */
export function listeners(handlers: Untyped): Record<string, Untyped> {
  return Object.fromEntries(
    Object.entries(handlers ?? {}).map(([event, handler]) => [toListenerName(event), all(handler)]),
  )
}

/** Converts `handlers`, keyed by event name, to a ref for an element. */
export function createListenersRef(handlers: Untyped): ElementRef {
  return mergeRefs(...Object.entries(handlers ?? {}).map(([type, handler]) => on(type, all(handler))))
}
