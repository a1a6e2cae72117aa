/** The router, for `setup` functions. */
import { setupContext } from '../createModel'
import { getService } from '../services'
import { START_LOCATION } from './location'
import type { Router } from './router'
import type { NavigationGuard, Route, RouteRecord } from './types'

export const useRouter = (): Router => getService('$router', setupContext.model)

/** Returns an object whose getters read the current route. */
export function useRoute(): Route {
  const router = useRouter()
  const fields = Object.keys(START_LOCATION).map((key) => [
    key,
    { enumerable: true, get: () => router.currentRoute[key] },
  ])
  return Object.defineProperties({} as Route, Object.fromEntries(fields))
}

function addComponentGuard(
  shouldRun: (to: Route, from: Route, findDepth: number) => boolean,
  guard: NavigationGuard,
): void {
  const router = useRouter()
  const { model } = setupContext
  const findDepth = () => {
    const showsModel = (record: RouteRecord) => {
      for (let ancestor = model; ancestor; ancestor = ancestor.$parent)
        if (Object.values(record.instances).includes(ancestor)) return true
      return false
    }
    return router.currentRoute.matched.findLastIndex(showsModel)
  }
  const removeGuard = router.beforeEach((to, from, next) =>
    findDepth() >= 0 && shouldRun(to, from, findDepth()) ? guard(to, from, next) : next(),
  )
  model.$on('hook:destroyed', removeGuard)
}

export function onBeforeRouteUpdate(guard: NavigationGuard): void {
  addComponentGuard((to, from, depth) => to.matched[depth] === from.matched[depth], guard)
}

export function onBeforeRouteLeave(guard: NavigationGuard): void {
  addComponentGuard((to, from, depth) => to.matched[depth] !== from.matched[depth], guard)
}
