/** The members that are read from React's synthetic event. All others, such as `offsetX`, come from the DOM event. */
const REACT_MEMBERS = new Set<string | symbol>(
  `nativeEvent type target currentTarget relatedTarget preventDefault stopPropagation persist isDefaultPrevented
  isPropagationStopped isPersistent`.split(/\s+/),
)

const proxies = new WeakMap<object, Event>()

/** Returns the target-dependent members. React derives `mouseenter` from a `mouseout` on another element. */
function getBoundaryMembers(event: Untyped): Untyped {
  const { currentTarget: target, relatedTarget, nativeEvent } = event
  const { left, top } = target.getBoundingClientRect()
  const related = relatedTarget === window ? null : relatedTarget
  const isEnter = event.type.endsWith('enter')
  return {
    target,
    srcElement: target,
    relatedTarget: related,
    toElement: isEnter ? target : related,
    fromElement: isEnter ? related : target,
    offsetX: Math.round(nativeEvent.clientX - left - target.clientLeft),
    offsetY: Math.round(nativeEvent.clientY - top - target.clientTop),
    bubbles: false,
    cancelable: false,
  }
}

/** Wraps a React synthetic event in a proxy with the DOM event's interface. Returns other values unchanged. */
export function toDomEvent(event: Untyped): Untyped {
  // Reading a property of reactive state would subscribe to it, so this tests for an own property.
  const isReactEvent = typeof event === 'object' && event && Object.hasOwn(event, 'nativeEvent')
  if (!isReactEvent || !(event.nativeEvent instanceof Event) || event instanceof Event) return event
  if (proxies.has(event)) return proxies.get(event)
  const native: Untyped = event.nativeEvent
  const isBoundary = /^(mouse|pointer)(enter|leave)$/.test(event.type) && event.currentTarget
  const overrides: Untyped = {
    ...(isBoundary && getBoundaryMembers(event)),
    stopImmediatePropagation() {
      event.stopPropagation()
      native.stopImmediatePropagation()
    },
    // React runs all handlers while the DOM event is at the root container.
    get eventPhase() {
      return event.currentTarget === proxy.target ? Event.AT_TARGET : native.eventPhase
    },
  }
  const proxy: Event = new Proxy(native, {
    has: (_, name) => name in native || REACT_MEMBERS.has(name),
    get(_, name) {
      const source = Object.hasOwn(overrides, name) ? overrides : REACT_MEMBERS.has(name) ? event : native
      const value = source[name]
      return typeof value === 'function' && name !== 'constructor' ? value.bind(source) : value
    },
    set(_, name, value) {
      if (name === 'cancelBubble' && value) event.stopPropagation()
      return Reflect.set(REACT_MEMBERS.has(name) ? event : native, name, value) || true
    },
  })
  // React reuses one enter or leave event for every element that the pointer crossed, so it is not cached.
  if (!isBoundary) proxies.set(event, proxy)
  return proxy
}
