/** Batches the structural changes of all patches into one React commit. */
import { afterCommit, commitUpdate } from '../../scheduler'
import type { View } from './tree'

const changedViews = new Set<View>()
const patchCallbacks: Listener[] = []
const bindCallbacks: Listener[] = []
let isCommitScheduled = false

function runCallbacks(callbacks: Listener[]): void {
  for (const callback of callbacks.splice(0)) callback()
}

function commitViews(): void {
  isCommitScheduled = false
  if (!changedViews.size) return runCallbacks(patchCallbacks)
  commitUpdate(() => {
    for (const view of changedViews) view.rerender?.()
    changedViews.clear()
    afterCommit(() => runCallbacks(patchCallbacks))
  })
}

function scheduleCommit(): void {
  if (!isCommitScheduled) afterCommit(commitViews)
  isCommitScheduled = true
}

export function markViewChanged(view: View): void {
  changedViews.add(view)
  scheduleCommit()
}

/** Calls `callback` when React has applied the current patch, before the `mounted` hooks of its new components. */
export function afterPatch(callback: Listener): void {
  patchCallbacks.push(callback)
  scheduleCommit()
}

/** Calls `callback` when all new elements have their attributes, so that reading a style forces no extra layout. */
export function beforeInsertHooks(callback: Listener): void {
  if (bindCallbacks.push(callback) === 1) afterCommit(() => runCallbacks(bindCallbacks))
}
