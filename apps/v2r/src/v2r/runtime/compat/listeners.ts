/** Keeps the listeners of a vnode registered across renders, and adds hooks to a vnode. */
import { callWithErrorHandling } from '../errors'
import type { Table, VNode } from './types'

export interface ListenerOptions {
  capture: boolean
  passive: boolean
  once: boolean
}

/** A listener with a stable identity, which calls the current handlers in `fns`. */
export type Invoker = Listener & { fns: Listener | Listener[] }
type Registrar = (name: string, listener: Listener, options: ListenerOptions) => void

const parsedKeys = new Map<string, [string, ListenerOptions]>()

/** Splits a key such as `~!click` into the event name and the modifiers that its prefix encodes. */
export function parseEventKey(key: string): [string, ListenerOptions] {
  if (!parsedKeys.has(key)) {
    const [, passive, once, capture, name] = /^(&?)(~?)(!?)(.*)/s.exec(key)!
    parsedKeys.set(key, [name, { passive: passive !== '', once: once !== '', capture: capture !== '' }])
  }
  return parsedKeys.get(key)!
}

function createInvoker(fns: Invoker['fns'], vm: Untyped, onHandled?: () => void): Invoker {
  const invoker = (...args: unknown[]) => {
    const callHandler = (handler: Listener) => callWithErrorHandling(handler, vm, 'v-on handler', args, null)
    const result = Array.isArray(invoker.fns) ? invoker.fns.slice().forEach(callHandler) : callHandler(invoker.fns)
    // A compiled handler returns null when a key or `self` modifier rejects the event.
    if (result !== null) onHandled?.()
    return result
  }
  invoker.fns = fns
  return invoker
}

/** Replaces the handlers in `on` with invokers, reusing those in `oldOn`, and adds and removes the difference. */
export function updateListeners(on: Table, oldOn: Table, add: Registrar, remove: Registrar, vm?: Untyped): void {
  for (const key in on) {
    const handler = on[key]
    if (handler == null || handler === oldOn[key]) continue
    if (oldOn[key] != null) {
      oldOn[key].fns = handler
      on[key] = oldOn[key]
      continue
    }
    const [name, options] = parseEventKey(key)
    if (options.once) {
      const invoker = (on[key] = createInvoker(handler, vm, () => remove(name, invoker, options)))
    } else if (handler.fns == null) on[key] = createInvoker(handler, vm)
    add(name, on[key], options)
  }
  for (const key in oldOn) {
    if (on[key] != null || oldOn[key] == null) continue
    const [name, options] = parseEventKey(key)
    remove(name, oldOn[key], options)
  }
}

/** Adds `hook` to `vnode.data.hook[name]` for one call. */
export function mergeVNodeHook(vnode: VNode, name: string, hook: Listener): void {
  const hooks = ((vnode.data ??= {}).hook ??= {})
  if (!hooks[name]?.merged)
    hooks[name] = Object.assign(createInvoker([hooks[name] ?? []].flat(), undefined), { merged: true })
  const invoker = hooks[name]
  const runOnce: Listener = (...args) => {
    invoker.fns = invoker.fns.filter((other: Listener) => other !== runOnce)
    hook(...args)
  }
  invoker.fns.push(runOnce)
}
