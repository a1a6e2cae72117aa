/**
 * Runs listener props as DOM listeners on their own elements. React runs them all at the body, along its own tree: after
 * the listeners that directives and libraries add, and never for an event that does not bubble.
 */
import { toDomEvent } from './domEvent'
import { callWithErrorHandling } from './errors'

/** By event type, the props for which React listens to the DOM event of the same name. */
const PROPS_BY_TYPE = new Map(
  `Click DoubleClick ContextMenu MouseDown MouseUp MouseMove MouseOver MouseOut MouseEnter MouseLeave PointerDown
   PointerUp PointerMove KeyDown KeyUp Input Submit Reset Paste Copy Cut Drag DragStart DragEnd DragEnter DragLeave
   DragOver Drop CompositionStart CompositionUpdate CompositionEnd TransitionEnd AnimationEnd`
    .split(/\s+/)
    .map((name) => [name === 'DoubleClick' ? 'dblclick' : name.toLowerCase(), `on${name}`]),
)
const TYPES_BY_PROP = new Map([...PROPS_BY_TYPE].map(([type, prop]) => [prop, type]))

const wrappedHandlers = new WeakSet<object>()
const observedTypes = new Set<string>()
/** For each event that the DOM dispatches, the elements that had a handler when it started. */
const listeningElements = new WeakMap<Event, Set<unknown>>()
let propsKey: string | undefined

export const isWrappedHandler = (handler: Untyped) => wrappedHandlers.has(handler)

/** React has no public API for the props of a DOM node. Without them, it dispatches every event itself. */
function getReactProps(node: Untyped): Record<string, Untyped> | undefined {
  if (!(node instanceof Element)) return undefined
  propsKey ??= Object.keys(node).find((key) => key.startsWith('__reactProps$'))
  return propsKey === undefined ? undefined : (node as Untyped)[propsKey]
}

/** Whether `node` has a handler that only React can call. Other handlers must then wait, to keep their order. */
function needsReactDispatch(node: EventTarget, type: string): boolean {
  const props = getReactProps(node)
  const handler = props?.[PROPS_BY_TYPE.get(type)!]
  // React derives `onChange` from these two events.
  return Boolean((handler && !isWrappedHandler(handler)) || (props?.onChange && (type === 'input' || type === 'click')))
}

/** Runs in the capture phase of the document, so the listeners that it adds still receive `event`. */
function prepareDispatch(event: Event): void {
  const { type, bubbles } = event
  const path = bubbles ? event.composedPath() : [event.target!]
  listeningElements.delete(event)
  if (bubbles && path.some((node) => needsReactDispatch(node, type))) return
  const elements = path.filter((node) => isWrappedHandler(getReactProps(node)?.[PROPS_BY_TYPE.get(type)!]))
  listeningElements.set(event, new Set(elements))
  for (const element of elements) element.addEventListener(type, runHandler)
}

function runHandler(event: Event): void {
  if (!listeningElements.get(event)?.has(event.currentTarget)) return
  // React's types promise these members to handlers that are written by hand.
  const members = {
    nativeEvent: event,
    persist() {},
    isDefaultPrevented: () => event.defaultPrevented,
    isPropagationStopped: () => event.cancelBubble,
  }
  for (const [name, value] of Object.entries(members))
    Object.defineProperty(event, name, { value, writable: true, configurable: true })
  getReactProps(event.currentTarget)?.[PROPS_BY_TYPE.get(event.type)!]?.(event)
}

/** Whether the DOM calls the handlers of `prop` for React's `event`, so that React's own call must be ignored. */
function isDispatchedByDom(event: Untyped, prop: string): boolean {
  if (!TYPES_BY_PROP.has(prop) || event instanceof Event) return false
  // React derives these two from an earlier `mouseout`.
  if (prop === 'onMouseEnter' || prop === 'onMouseLeave')
    return isWrappedHandler(getReactProps(event?.currentTarget)?.[prop])
  return listeningElements.has(event?.nativeEvent)
}

/** Returns the value for an element's listener `prop`. `handler` gets a DOM event, and its errors go to `owner`. */
export function wrapHandler(prop: string, handler: Listener, owner?: unknown): Listener {
  const type = TYPES_BY_PROP.get(prop)
  if (type && !observedTypes.has(type)) {
    observedTypes.add(type)
    // Chromium sends no `mouseenter` for the sake of a listener on the window.
    document.addEventListener(type, prepareDispatch, true)
  }
  const wrappedHandler: Listener = (event) => {
    if (isDispatchedByDom(event, prop)) return
    callWithErrorHandling(handler, owner, 'v-on handler', [toDomEvent(event)])
    // React handles events at the body, so the app's other listeners on the body must be stopped too.
    if (!(event instanceof Event) && event?.isPropagationStopped?.()) event.nativeEvent.stopImmediatePropagation()
  }
  wrappedHandlers.add(wrappedHandler)
  return wrappedHandler
}
