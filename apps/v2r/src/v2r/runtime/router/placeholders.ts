/** Determines which route records render the placeholder. Their paths, guards and parents are unchanged. */
import { componentOf, loadComponent } from '../components'
import type { PlaceholderRoute } from '../placeholder'
import { placeholderRoutes } from '../placeholderPage'
import { collapseSlashes } from './location'
import type { NavigationGuard, Route, RouteRecord } from './types'

const placeholderRecords = new WeakSet<RouteRecord>()

function getMainView({ components }: RouteRecord): string {
  return components.default ? 'default' : Object.keys(components)[0]
}

function matchesPath({ path, pathSuffix }: PlaceholderRoute, record: RouteRecord): boolean {
  const recordPath = collapseSlashes(record.path).replace(/\/$/, '') || '/'
  return (path ?? recordPath) === recordPath && recordPath.endsWith(pathSuffix ?? '')
}

/** Runs after the components are loaded. It is synchronous unless a route is identified by its component. */
export const detectPlaceholder: NavigationGuard = (to, _from, next) => {
  const record = to.matched.at(-1)
  if (!record) return next()
  const candidates = placeholderRoutes.filter((route) => matchesPath(route, record))
  if (candidates.some((route) => !route.load)) placeholderRecords.add(record)
  if (!candidates.length || placeholderRecords.has(record)) return next()
  // A module that fails to load is not the record's component, which has loaded.
  const promises = candidates.map(
    (route) => new Promise((resolve) => loadComponent(route.load!, resolve, () => resolve(null))),
  )
  void Promise.all(promises).then((components) => {
    if (components.includes(componentOf(record.components[getMainView(record)]))) placeholderRecords.add(record)
    next()
  })
}

/** Only the innermost record counts: as the parent of a migrated route, a record shows its own component. */
export function showsPlaceholder(route: Route, record: RouteRecord, view: string): boolean {
  return placeholderRecords.has(record) && record === route.matched.at(-1) && view === getMainView(record)
}
