/** Adds a node's native listeners. Each reads its handlers from the current vnode, so a render replaces none. */
import { callWithErrorHandling } from '../../errors'
import { parseEventKey } from '../listeners'
import type { RenderNode } from './tree'

function addListener(node: RenderNode, eventKey: string): () => void {
  const { elm } = node
  const [type, options] = parseEventKey(eventKey)
  // A render between two listeners of a bubbling event must not deliver that event to the listeners that it adds.
  const currentEvent = window.event
  const listener = (event: Event) => {
    if (event === currentEvent && event.target !== elm) return
    const { data, context } = node.vnode
    for (const handler of [data?.on?.[eventKey]].flat(Infinity)) {
      if (typeof handler !== 'function') continue
      const result = callWithErrorHandling(handler, context, 'v-on handler', [event], null)
      // A compiled handler returns null if its key modifier rejects the event.
      if (options.once && result !== null) removeListener()
    }
  }
  const removeListener = () => elm.removeEventListener(type, listener, options.capture)
  elm.addEventListener(type, listener, { capture: options.capture, passive: options.passive })
  return removeListener
}

export function writeListeners(node: RenderNode): void {
  const handlers = node.vnode.data?.on
  for (const eventKey in handlers) {
    node.listeners ??= new Map()
    if (handlers[eventKey] && !node.listeners.has(eventKey)) node.listeners.set(eventKey, addListener(node, eventKey))
  }
  node.listeners?.forEach((removeListener, eventKey) => {
    if (!handlers?.[eventKey] && node.listeners!.delete(eventKey)) removeListener()
  })
}

export function removeListeners(node: RenderNode): void {
  node.listeners?.forEach((removeListener) => removeListener())
  node.listeners = undefined
}
