/**
 * React runs handlers when an event has bubbled to the body. A listener that such a handler adds to the body would miss
 * the event, which it received under Vue. This patch delivers the event to it from the document element.
 */
const { body, documentElement } = document
const pendingListeners = new Set<unknown>()

body.addEventListener = (type: string, listener: Untyped, options?: Untyped) => {
  EventTarget.prototype.addEventListener.call(body, type, listener, options)
  const event = window.event
  const wouldMissEvent =
    event?.type === type && event.currentTarget === body && event.eventPhase === Event.BUBBLING_PHASE
  if (!wouldMissEvent || options === true || options?.capture || typeof listener !== 'function') return
  const deliverEvent = (bubbledEvent: Event) => {
    if (!pendingListeners.delete(listener) || bubbledEvent !== event) return
    if (options?.once) body.removeEventListener(type, listener)
    listener.call(body, event)
  }
  pendingListeners.add(listener)
  documentElement.addEventListener(type, deliverEvent, { once: true })
}

body.removeEventListener = (type: string, listener: Untyped, options?: Untyped) => {
  pendingListeners.delete(listener)
  EventTarget.prototype.removeEventListener.call(body, type, listener, options)
}

export {}
