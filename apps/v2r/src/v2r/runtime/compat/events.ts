/** Component events. `$on`, `$once` and `$off` are those of compiled components. */
import { callWithErrorHandling } from '../errors'
import { updateListeners } from './listeners'
import type { Instance, Table } from './types'

export function emitEvent(vm: Instance, event: string, args: unknown[]): Instance {
  for (const handler of vm.$internals.handlers.get(event) ?? [])
    callWithErrorHandling(handler, vm, `event handler for "${event}"`, args)
  return vm
}

/** Registers the listeners that the parent passes, and unregisters those of `oldListeners` that it no longer does. */
export function updateParentListeners(vm: Instance, oldListeners?: Table): void {
  const listeners = vm.$options._parentListeners
  if (!listeners && !oldListeners) return
  updateListeners(
    listeners ?? {},
    oldListeners ?? {},
    (event, listener) => vm.$on(event, listener),
    (event, listener) => vm.$off(event, listener),
    vm,
  )
}
