/**
 * Batches updates in one microtask. Watchers and renders run in creation order, so a parent precedes its children, and
 * a component's watchers precede its render.
 */
import { configure } from 'mobx'
import { flushSync } from 'react-dom'
import { callWithErrorHandling } from './errors'
import { renderState, runInsideReact } from './rendering'

export interface Job {
  order: number
  /** The job only requests a React render, so it can share a commit with adjacent render jobs. */
  isRender?: boolean
  /** The job renders a hosted component. `afterCommit` callbacks wait for the last of consecutive such jobs. */
  defersCommit?: boolean
  /** The model that owns the job, if any. */
  owner?: Untyped
  run(): void
}

const MAX_RUNS_PER_JOB = 100
/** From this many jobs on, as with the rows of a list, watchers do not wait for their siblings' renders. */
const LARGE_QUEUE_THRESHOLD = 64

const pendingJobs = new Set<Job>()
/** Sorted by descending `order`. May contain jobs that are no longer in `pendingJobs`. */
const queue: Job[] = []
const tickCallbacks: Listener[] = []
const commitCallbacks: Listener[] = []
const flushCallbacks = new Map<Job, Listener>()
let runReactions = () => {}
let isFlushScheduled = false
let lastOrder = 0

/** The number of synchronous watchers. While it is 0, getters are not recomputed between two writes. */
export const syncWatchers = { count: 0 }

configure({
  enforceActions: 'never',
  reactionScheduler(run) {
    runReactions = run
    if (syncWatchers.count) run()
    scheduleFlush()
  },
})

export const allocateOrder = () => ++lastOrder

/** Calls `callback` and resolves after all pending updates are applied to the DOM. */
export function nextTick(callback?: Listener, owner?: Untyped): Promise<Untyped> {
  return new Promise((resolve) => {
    if (!tickCallbacks.length) queueMicrotask(() => tickCallbacks.splice(0).forEach((tick) => tick()))
    tickCallbacks.push(() => {
      if (callback) callWithErrorHandling(callback, owner, 'nextTick')
      resolve(owner)
    })
  })
}

export function enqueueJob(job: Job): void {
  if (pendingJobs.has(job)) return
  pendingJobs.add(job)
  let [low, high] = [0, queue.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if (queue[middle].order > job.order) low = middle + 1
    else high = middle
  }
  queue.splice(low, 0, job)
  if (!job.isRender) job.owner?.$internals.pendingWatchers.add(job)
  scheduleFlush()
}

export function dequeueJob(job: Job): boolean {
  job.owner?.$internals.pendingWatchers.delete(job)
  return pendingJobs.delete(job)
}

/** Includes the ancestors of `model`, whose next render may change or remove it. */
export function hasPendingWatchers(model: Untyped): boolean {
  runReactions()
  for (let ancestor = model; ancestor; ancestor = ancestor.$parent)
    if (ancestor.$internals?.pendingWatchers.size) return true
  return false
}

/** Calls `callback` after React's commit, when all refs are attached. */
export function afterCommit(callback: Listener): void {
  commitCallbacks.push(callback)
  scheduleFlush()
}

/** Calls `callback` when the queue is empty, for children before their parents. */
export function afterFlush(job: Job, callback: Listener): void {
  flushCallbacks.set(job, callback)
  scheduleFlush()
}

/** Renders `update` synchronously, or after the commit in progress, then runs the `afterCommit` callbacks. */
export function commitUpdate(update: () => void): void {
  if (renderState.depth) return afterCommit(() => commitUpdate(update))
  runInsideReact(() => flushSync(update))
  runCommitCallbacks()
}

function scheduleFlush(): void {
  if (isFlushScheduled) return
  isFlushScheduled = true
  nextTick(() => {
    try {
      runJobs()
    } finally {
      isFlushScheduled = false
    }
    const callbacks = [...flushCallbacks].sort(([a], [b]) => b.order - a.order)
    flushCallbacks.clear()
    for (const [, callback] of callbacks) callback()
  })
}

function runCommitCallbacks(): void {
  while (commitCallbacks.length)
    commitCallbacks.splice(0).forEach((callback) => callWithErrorHandling(callback, undefined, 'commit'))
}

function runJobs(): void {
  const runCounts = new Map<Job, number>()
  const renderJobs: Job[] = []
  const renderedOwners = new Set<unknown>()
  const runJob = (job: Job) => {
    runCounts.set(job, (runCounts.get(job) ?? 0) + 1)
    if (runCounts.get(job)! <= MAX_RUNS_PER_JOB) job.run()
    else console.error(new Error(`Infinite update loop: a job ran more than ${MAX_RUNS_PER_JOB} times in one flush.`))
  }
  /** An ancestor's render may change the watcher's props, or destroy its owner. */
  const mustWait = ({ owner }: Job) => {
    if (!owner || renderedOwners.has(undefined) || queue.length + renderJobs.length < LARGE_QUEUE_THRESHOLD) return true
    for (let ancestor = owner; ancestor; ancestor = ancestor.$parent) if (renderedOwners.has(ancestor)) return true
    return false
  }
  for (;;) {
    runReactions()
    const job = queue.at(-1)
    if (commitCallbacks.length && !renderJobs.length && !job?.defersCommit) runCommitCallbacks()
    else if (renderJobs.length && (!job || (!job.isRender && pendingJobs.has(job) && mustWait(job)))) {
      renderedOwners.clear()
      commitUpdate(() => renderJobs.splice(0).forEach(runJob))
    } else if (!job) return
    else if (!dequeueJob(queue.pop()!)) continue
    else if (!job.isRender) runJob(job)
    else {
      renderJobs.push(job)
      renderedOwners.add(job.owner)
    }
  }
}
