/** Runs lifecycle hooks. */
import { untracked } from 'mobx'
import { setupContext } from '../createModel'
import { callWithErrorHandling, reportGlobalError } from '../errors'
import type { Instance } from './types'

/** Calls `action` with `vm` as the result of `getCurrentInstance`, and as the context of `h`. */
export function runAsCurrentInstance<T>(vm: Untyped, action: () => T): T {
  const outerInstance = setupContext.model
  setupContext.model = vm
  try {
    return action()
  } finally {
    setupContext.model = outerInstance
  }
}

function getHandlers(vm: Instance, name: string): Listener[] | undefined {
  const [optionHandlers, setupHandlers] = [vm.$options[name], vm.$internals.hooks[name]]
  return setupHandlers ? [optionHandlers ?? [], setupHandlers].flat() : optionHandlers
}

export function callHook(vm: Instance, name: string, args?: unknown[]): void {
  const handlers = getHandlers(vm, name)
  if (!handlers && !vm.$internals.handlers.size) return
  const runHandlers = () => {
    for (const handler of Array.from(handlers ?? [])) callWithErrorHandling(handler, vm, `${name} hook`, args)
    if (vm.$internals.handlers.has(`hook:${name}`)) vm.$emit(`hook:${name}`)
  }
  untracked(() => runAsCurrentInstance(vm, runHandlers))
}

/** Returns true if an `errorCaptured` hook of `vm` stops the propagation of the error in `args`. */
export function captureError(vm: Instance, args: unknown[]): boolean {
  return (getHandlers(vm, 'errorCaptured') ?? []).some((handler) => {
    try {
      return handler.apply(vm, args) === false
    } catch (error) {
      reportGlobalError(error, vm, 'errorCaptured hook')
      return false
    }
  })
}
