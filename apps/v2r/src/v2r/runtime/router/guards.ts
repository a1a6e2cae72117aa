/** Collects the guards of a navigation. */
import { componentOf, isLoader, loadComponent } from '../components'
import { getHooks } from '../layers'
import type { NavigationGuard, Route, RouteRecord } from './types'

/** For each record and view, the callbacks that `beforeRouteEnter` passed to `next`. They run once the model exists. */
const enterCallbacks = new WeakMap<RouteRecord, { view: string; callback: Listener }[]>()

/** Runs the pending callbacks of the views of `route` that have a model, parents first. */
export function runEnterCallbacks(route: Route): void {
  for (const record of route.matched) {
    const pendingCallbacks = enterCallbacks.get(record) ?? []
    enterCallbacks.set(
      record,
      pendingCallbacks.filter(({ view }) => !record.instances[view]),
    )
    for (const { view, callback } of pendingCallbacks) {
      const model = record.instances[view]
      if (model && !model.$internals.destroyed) callback(model)
    }
  }
}

/** Partitions the matched records into those that the navigation leaves, keeps and enters. */
export function diffMatchedRecords(
  from: Route,
  to: Route,
): Record<'deactivated' | 'updated' | 'activated', RouteRecord[]> {
  const updated = to.matched.filter((record, depth) => record === from.matched[depth])
  return { deactivated: from.matched.slice(updated.length), updated, activated: to.matched.slice(updated.length) }
}

export function getInstanceGuards(records: RouteRecord[], name: string): NavigationGuard[] {
  const models = records.flatMap((record) => Object.values(record.instances)).filter(Boolean)
  return models.flatMap((model) => getHooks(model.constructor, name).map((guard) => guard.bind(model)))
}

export function getEnterGuards(records: RouteRecord[]): NavigationGuard[] {
  return records.flatMap((record) =>
    Object.entries(record.components).flatMap(([view, component]) => {
      const Class = componentOf(component)?.Model
      return (Class ? getHooks(Class, 'beforeRouteEnter', 'static') : []).map(
        (guard): NavigationGuard =>
          (to, from, next) =>
            guard(to, from, (outcome: Untyped) => {
              const callbacks = typeof outcome === 'function' ? [{ view, callback: outcome }] : []
              enterCallbacks.set(record, [...(enterCallbacks.get(record) ?? []), ...callbacks])
              next(outcome)
            }),
      )
    }),
  )
}

/** Returns a guard that loads the lazy components of `records` concurrently. */
export function createLoadGuard(records: RouteRecord[]): NavigationGuard {
  return (_to, _from, next) => {
    const lazyViews = records.flatMap(({ components }) =>
      Object.keys(components).flatMap((view) => (isLoader(components[view]) ? [{ components, view }] : [])),
    )
    const pending = new Set(lazyViews)
    if (!pending.size) next()
    for (const item of lazyViews) {
      const handleLoad = (component: unknown) => {
        item.components[item.view] = component
        if (pending.delete(item) && !pending.size) next()
      }
      const handleError = (reason: unknown) => {
        if (!pending.size) return
        pending.clear()
        next(reason instanceof Error ? reason : new Error(`Failed to resolve async component ${item.view}: ${reason}`))
      }
      loadComponent(item.components[item.view], handleLoad, handleError)
    }
  }
}
