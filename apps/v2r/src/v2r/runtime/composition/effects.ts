/** Watchers for `setup` functions. Each stops with the effect scope or component that created it. */
import { setupContext } from '../createModel'
import { callWithErrorHandling } from '../errors'
import { isRef, trackDeep } from '../reactive'
import { createWatcher, type WatchOptions } from '../watch'
import { isReactive, isShallow } from './refs'
import { onScopeDispose } from './scope'

/** Starts a watcher whose callback may register one cleanup, which runs before the next call and on stop. */
function startWatcher(createWatcher: (onCleanup: Listener, runCleanup: () => void) => () => void): () => void {
  const { model } = setupContext
  let pendingCleanup: Listener | undefined
  const runCleanup = () => {
    const cleanup = pendingCleanup
    pendingCleanup = undefined
    if (cleanup) callWithErrorHandling(cleanup, model, 'watcher cleanup')
  }
  const stopWatching = createWatcher((cleanup) => (pendingCleanup = cleanup), runCleanup)
  const stopWatcher = () => {
    stopWatching()
    runCleanup()
  }
  onScopeDispose(stopWatcher)
  return stopWatcher
}

function readSource(source: Untyped): unknown {
  if (isRef(source)) return source.value
  if (typeof source === 'function') return source()
  trackDeep(source)
  return source
}

export function watch(source: Untyped, callback: Listener, options: WatchOptions = {}): () => void {
  const isList = Array.isArray(source) && !isReactive(source)
  const sources: Untyped[] = isList ? source : [source]
  const alwaysTriggers = options.deep || sources.some((item) => isReactive(item) || isShallow(item))
  return startWatcher((onCleanup, runCleanup) => {
    const handleChange = (values: unknown[], oldValues?: unknown[]) => {
      if (oldValues && !alwaysTriggers && values.every((value, index) => Object.is(value, oldValues[index]))) return
      runCleanup()
      return isList ? callback(values, oldValues ?? [], onCleanup) : callback(values[0], oldValues?.[0], onCleanup)
    }
    return createWatcher(() => sources.map(readSource), handleChange, { flush: 'pre', ...options }, setupContext.model)
  })
}

export function watchEffect(effect: Listener, options: WatchOptions = {}): () => void {
  const { model } = setupContext
  return startWatcher((onCleanup, runCleanup) => {
    const runEffect = () => {
      runCleanup()
      callWithErrorHandling(effect, model, 'watcher', [onCleanup])
    }
    let stop: (() => void) | undefined
    const startEffect = () => (stop ??= createWatcher(runEffect, () => {}, { flush: 'pre', ...options }, model))
    if (model && options.flush === 'post') model.$once('hook:mounted', startEffect)
    else startEffect()
    return () => (stop ??= () => {})()
  })
}

export const watchPostEffect = (effect: Listener) => watchEffect(effect, { flush: 'post' })
export const watchSyncEffect = (effect: Listener) => watchEffect(effect, { flush: 'sync' })
