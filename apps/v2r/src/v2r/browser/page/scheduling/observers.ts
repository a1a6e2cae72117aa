// The browser reports sizes and intersections when it renders. These observers deliver them at fixed points of a step.
import { activity, waitForNextFrame, waitForNextTask } from './activity.ts'
import { settlePage } from './settle.ts'

interface NativeObserver<Entry> {
  observe(target: Element, options?: object): void
  unobserve(target: Element): void
  disconnect(): void
  takeRecords?(): Entry[]
}

const activeObservers = new Set<{ deliverEntries(): void }>()
let flushedActivity = -1

/** A subclass that buffers the latest entry of each target, and drops one whose `getSignature` is unchanged. */
function createDeferredObserver<Entry extends { target: Element }>(
  Observer: new (callback: (entries: Entry[]) => void, options?: object) => NativeObserver<Entry>,
  getSignature: (entry: Entry) => string,
) {
  type Callback = (entries: Entry[], observer: NativeObserver<Entry>) => void

  return class extends Observer {
    #callback: Callback
    #latestEntries = new Map<Element, Entry>()
    #deliveredSignatures = new WeakMap<Element, string>()

    constructor(callback: Callback, options?: object) {
      super((entries) => entries.forEach((entry) => this.#latestEntries.set(entry.target, entry)), options)
      this.#callback = callback
    }

    observe(target: Element, options?: object): void {
      activeObservers.add(this)
      super.observe(target, options)
    }

    unobserve(target: Element): void {
      this.#latestEntries.delete(target)
      this.#deliveredSignatures.delete(target)
      super.unobserve(target)
    }

    disconnect(): void {
      activeObservers.delete(this)
      this.#latestEntries.clear()
      this.#deliveredSignatures = new WeakMap()
      super.disconnect()
    }

    deliverEntries(): void {
      for (const entry of this.takeRecords?.() ?? []) this.#latestEntries.set(entry.target, entry)
      const entries = [...this.#latestEntries.values()].filter(
        (entry) => this.#deliveredSignatures.get(entry.target) !== getSignature(entry),
      )
      this.#latestEntries.clear()
      for (const entry of entries) this.#deliveredSignatures.set(entry.target, getSignature(entry))
      if (entries.length) this.#callback(entries, this)
    }
  }
}

export async function flushObservers(): Promise<void> {
  if (!activeObservers.size || flushedActivity === activity.counter) return
  await waitForNextFrame()
  await waitForNextTask()
  flushedActivity = activity.counter
  // A copy, because a callback may start another observer.
  for (const observer of Array.from(activeObservers)) {
    try {
      observer.deliverEntries()
    } catch (error) {
      reportError(error)
    }
  }
  await settlePage()
}

export function installDeferredObservers(): void {
  Object.assign(window, {
    ResizeObserver: createDeferredObserver<ResizeObserverEntry>(
      ResizeObserver,
      ({ contentRect }) => `${contentRect.width} ${contentRect.height}`,
    ),
    IntersectionObserver: createDeferredObserver<IntersectionObserverEntry>(
      IntersectionObserver,
      (entry) => `${entry.isIntersecting} ${entry.intersectionRatio}`,
    ),
  })
}
