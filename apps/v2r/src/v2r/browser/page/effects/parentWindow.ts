// In the top frame, `parent` is the window itself, to which libraries also post messages to schedule their work.
// A message therefore counts as sent to the parent only if `window.parent` was read in the same microtask.
import { describeData } from '../content/bodies.ts'
import { wrapMethod } from '../core/patch.ts'
import { recordEffect } from './effectLog.ts'

const SCHEDULER_MESSAGE = /^setImmediate\$|^$/

export function installParentMessageCapture(): void {
  let wasParentRead = false
  Object.defineProperty(window, 'parent', {
    configurable: true,
    get() {
      wasParentRead = true
      queueMicrotask(() => (wasParentRead = false))
      return window
    },
    set(value: unknown) {
      Object.defineProperty(window, 'parent', { value, writable: true, configurable: true })
    },
  })
  wrapMethod(window, 'postMessage', (postMessage, message: unknown, ...args) => {
    postMessage(message, ...args)
    if (!wasParentRead || (typeof message === 'string' && SCHEDULER_MESSAGE.test(message))) return
    wasParentRead = false
    const options: WindowPostMessageOptions | string | undefined = args[0]
    const origin = typeof options === 'string' ? options : (options?.targetOrigin ?? '/')
    recordEffect(`posts to the parent window at ${origin}`, describeData(message))
  })
}
