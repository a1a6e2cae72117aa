// Tracks the page's pending work, so that a step waits for that work and not for a fixed time.
import { native } from '../core/natives.ts'
import { random } from './random.ts'

const REQUIRED_IDLE_TASKS = 2
const MAX_TASKS = 2000
const TIMEOUT_MS = 30_000
export const LOAD_TIMEOUT_MS = 10_000

export const activity = {
  /** Incremented by every mutation, message, request and tracked promise. */
  counter: 0,
  pendingMessageCount: 0,
  pendingPromises: new Set<Promise<unknown>>(),
  isDomDirty: true,
}

/** Makes the step wait until `promise` settles, for at most `timeoutMs` of real time. */
export function trackPromise<Value>(promise: Promise<Value>, timeoutMs = TIMEOUT_MS): Promise<Value> {
  const pending: Promise<unknown> = new Promise<void>((resolve) => {
    const timer = native.setTimeout(resolve, timeoutMs)
    const stopWaiting = () => resolve(native.clearTimeout(timer))
    promise.then(stopWaiting, stopWaiting)
  }).then(() => activity.pendingPromises.delete(pending))
  activity.pendingPromises.add(pending)
  activity.counter++
  // A derived promise, so that a rejection which the app ignores is still reported as unhandled.
  return promise.then((value) => value)
}

/** Makes the step wait until `target` fires one of `types`. */
export function trackEvent(target: EventTarget, types: string[], timeoutMs?: number): void {
  trackPromise(
    new Promise((resolve) => types.forEach((type) => target.addEventListener(type, resolve, { once: true }))),
    timeoutMs,
  )
}

const taskChannel = new native.MessageChannel()
const taskResolvers: (() => void)[] = []
taskChannel.port1.onmessage = () => taskResolvers.shift()!()

export const waitForNextTask = (): Promise<void> =>
  new Promise((resolve) => taskChannel.port2.postMessage(taskResolvers.push(resolve)))

export const waitForNextFrame = (): Promise<number> => new Promise((resolve) => native.requestAnimationFrame(resolve))

/** Resolves after `REQUIRED_IDLE_TASKS` consecutive tasks without activity. */
export async function waitForIdle(): Promise<void> {
  for (let idleCount = 0, taskCount = 0; idleCount < REQUIRED_IDLE_TASKS && taskCount < MAX_TASKS; taskCount++) {
    const previousCounter = activity.counter
    await waitForNextTask()
    random.maxLookupCount = 0
    if (activity.pendingPromises.size) await Promise.all(activity.pendingPromises)
    idleCount = activity.counter === previousCounter && !activity.pendingMessageCount ? idleCount + 1 : 0
  }
}
