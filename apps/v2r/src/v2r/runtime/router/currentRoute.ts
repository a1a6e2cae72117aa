/** The route that a model sees. Under a destroyed root it no longer changes, so the elements left behind are inert. */
import { getService } from '../services'
import type { Route } from './types'

export function getCurrentRoute(model: Untyped): Route {
  return getService('$route', model) ?? getService('$router', model)?.currentRoute
}

export function freezeCurrentRoute(root: Untyped): void {
  root.$internals.provided.$route = getCurrentRoute(root)
}
