// A fake clock that only a step advances, so that observations don't depend on the machine's load.
import { native } from '../core/natives.ts'
import { settings } from '../core/settings.ts'

const FRAME_MS = 16
const SLOW_FRAME_MS = 128
const MAX_FAST_FRAMES = 40

type TimerCallback = (...args: unknown[]) => void

interface TimerOptions {
  args?: unknown[]
  isInterval?: boolean
  isAnimationFrame?: boolean
}

interface Timer extends TimerOptions {
  id: number
  callback: TimerCallback
  delay?: number
  dueTime: number
}

export const clock = {
  /** Milliseconds since the document loaded. */
  now: 0,
  timers: new Map<number, Timer>(),
  lastTimerId: 0,
  /** Animation frames in the current step. */
  frameCount: 0,
  /** While set, collects the callbacks of new timers, which are then not scheduled. */
  capturedCallbacks: null as TimerCallback[] | null,
}

export const getEpochTime = (): number => (settings.time ?? 0) + clock.now

export function addTimer(callback: TimerCallback | string, delay?: number, options: TimerOptions = {}): number {
  const id = ++clock.lastTimerId
  if (typeof callback !== 'function') return id
  if (clock.capturedCallbacks) clock.capturedCallbacks.push(callback)
  // A timer that reschedules itself with no delay must still advance the clock.
  else clock.timers.set(id, { id, callback, dueTime: clock.now + Math.max(1, Number(delay) || 0), delay, ...options })
  return id
}

function removeTimer(id: number | string): void {
  clock.timers.delete(Number(id))
}

export function findNextTimer(): Timer | undefined {
  let next: Timer | undefined
  for (const timer of clock.timers.values()) if (!next || timer.dueTime < next.dueTime) next = timer
  return next
}

/** Advances the clock to `next` and runs it. All callbacks of one animation frame run together. */
export function fireTimer(next: Timer): void {
  clock.now = Math.max(clock.now, next.dueTime)
  const batch = next.isAnimationFrame ? [...clock.timers.values()].filter((timer) => timer.isAnimationFrame) : [next]
  if (next.isAnimationFrame) clock.frameCount++
  for (const timer of batch) {
    if (!clock.timers.has(timer.id)) continue
    if (timer.isInterval) timer.dueTime = clock.now + Math.max(4, Number(timer.delay) || 0)
    else clock.timers.delete(timer.id)
    try {
      timer.callback.apply(window, timer.isAnimationFrame ? [clock.now] : (timer.args ?? []))
    } catch (error) {
      reportError(error)
    }
  }
}

function createDateConstructor() {
  function ClockDate(...args: unknown[]): Date | string {
    if (!new.target) return new native.Date(getEpochTime()).toString()
    return Reflect.construct(native.Date, args.length ? args : [getEpochTime()], new.target)
  }
  ClockDate.prototype = native.Date.prototype
  ClockDate.prototype.constructor = ClockDate
  Object.defineProperty(ClockDate, 'name', { value: 'Date' })
  const { parse, UTC } = native.Date
  // Vue checks a prop's type by the source text of its constructor.
  return Object.assign(ClockDate, { now: getEpochTime, parse, UTC, toString: () => String(native.Date) })
}

export function installClock(): void {
  Object.assign(window, {
    Date: createDateConstructor(),
    setTimeout: (callback: TimerCallback, delay?: number, ...args: unknown[]) => addTimer(callback, delay, { args }),
    setInterval: (callback: TimerCallback, delay?: number, ...args: unknown[]) =>
      addTimer(callback, delay, { args, isInterval: true }),
    requestIdleCallback: (callback: TimerCallback) =>
      addTimer(callback, FRAME_MS, { args: [{ timeRemaining: () => 50 }] }),
    requestAnimationFrame(callback: TimerCallback) {
      // Charts request frames indefinitely, and reach the same final state with fewer of them.
      const interval = clock.frameCount < MAX_FAST_FRAMES ? FRAME_MS : SLOW_FRAME_MS
      return addTimer(callback, interval - (clock.now % interval), { isAnimationFrame: true })
    },
    clearTimeout: removeTimer,
    clearInterval: removeTimer,
    cancelAnimationFrame: removeTimer,
    cancelIdleCallback: removeTimer,
  })
  performance.now = () => clock.now
  // Vue ignores an event that is older than its listener.
  Object.defineProperty(Event.prototype, 'timeStamp', { get: () => clock.now, configurable: true })
}
