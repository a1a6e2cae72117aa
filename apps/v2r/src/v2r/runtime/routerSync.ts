import type { Route, Router } from './router'
import type { Store } from './store'

function toRouteState({ name, path, hash, query, params, fullPath, meta }: Route, from?: Route): Untyped {
  return Object.freeze({ name, path, hash, query, params, fullPath, meta, ...(from && { from: toRouteState(from) }) })
}

/** Mirrors the current route in `store.state[moduleName]`. Returns a function that stops the synchronization. */
export function sync(store: Store, router: Router, { moduleName = 'route' } = {}): () => void {
  store.registerModule(moduleName, {
    namespaced: true,
    state: toRouteState(router.currentRoute),
    mutations: {
      ROUTE_CHANGED(_: unknown, { to, from }: Record<string, Route>) {
        store.state[moduleName] = toRouteState(to, from)
      },
    },
  })
  const stopFollowingRouter = router.afterEach((to, from) => store.commit(`${moduleName}/ROUTE_CHANGED`, { to, from }))
  const stopFollowingStore = store.watch(
    (state) => state[moduleName]?.fullPath,
    (path) => path && router.history.ready && path !== router.currentRoute.fullPath && router.push(path, () => {}),
  )
  return () => {
    stopFollowingRouter()
    stopFollowingStore()
    store.unregisterModule(moduleName)
  }
}
