import { untracked } from 'mobx'

type ErrorHandler = (error: Untyped, owner: Untyped, phase: string) => void

export const config: { errorHandler?: ErrorHandler; [setting: string]: Untyped } = { keyCodes: {} }

/** A promise that passes through nested handlers is reported once. */
const handledPromises = new WeakSet<object>()

/** Passes `error` to `config.errorHandler`, or to the console if there is no handler or it throws. */
export function reportGlobalError(error: unknown, owner: Untyped, phase: string): void {
  try {
    if (config.errorHandler) return config.errorHandler.call(null, error, owner, phase)
  } catch (handlerError) {
    if (handlerError !== error) console.error(handlerError)
  }
  console.error(error)
}

/** Passes `error` to the `errorCaptured` hooks of `owner`'s ancestors, then to `reportGlobalError`. */
export function propagateError(error: unknown, owner: Untyped, phase: string): void {
  untracked(() => {
    for (let ancestor = owner?.$parent; ancestor; ancestor = ancestor.$parent) {
      if (ancestor.$runHook('errorCaptured', error, owner, phase).includes(false)) return
    }
    reportGlobalError(error, owner, phase)
  })
}

export const isPromise = (value: Untyped): value is Promise<Untyped> =>
  typeof value?.then === 'function' && typeof value.catch === 'function'

/** Calls `action` with `receiver` as `this`, and passes an exception or rejection to `propagateError`. */
export function callWithErrorHandling(
  action: Listener,
  owner: Untyped,
  phase: string,
  args: unknown[] = [],
  receiver: unknown = owner,
): Untyped {
  try {
    const result = action.apply(receiver, args)
    if (!result?._isVue && isPromise(result) && !handledPromises.has(result)) {
      handledPromises.add(result)
      result.catch((error) => propagateError(error, owner, `${phase} (Promise/async)`))
    }
    return result
  } catch (error) {
    propagateError(error, owner, phase)
  }
}
