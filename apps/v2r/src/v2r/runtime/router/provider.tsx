/** Provides the current route to React Router, and passes React Router's navigations through the guards. */
import { useMemo, type ReactNode } from 'react'
import { createPath, parsePath, Router as ReactRouter, useRoutes, type Navigator, type To } from 'react-router'
import { observer, type Component } from '../observer'
import type { Navigation } from './navigation'
import { toReactRouterPattern } from './pattern'
import type { RawLocation, Route } from './types'

/** The members of `Router` that the provider uses. */
interface ProvidedRouter {
  readonly history: Navigation
  readonly currentRoute: Route
  go(steps: number): void
  push(target: RawLocation, onComplete: Listener): void
  replace(target: RawLocation, onComplete: Listener): void
}

/** Provides the route's parameters to `useParams`. */
function RouteParamsProvider({ pattern, children }: { pattern: string; children: ReactNode }): ReactNode {
  return useRoutes([pattern, '*'].map((path) => ({ path, element: children })))
}

export function createRouterProvider(router: ProvidedRouter): Component<{ children: ReactNode }> {
  const { urlHistory } = router.history
  const toPath = (to: To) => (typeof to === 'string' ? to : createPath(to))
  const ignoreOutcome = () => {}
  const navigator: Navigator = {
    createHref: (to) => urlHistory.createHref(toPath(to)),
    go: (steps) => router.go(steps),
    push: (to, state) => router.push({ path: toPath(to), state }, ignoreOutcome),
    replace: (to, state) => router.replace({ path: toPath(to), state }, ignoreOutcome),
  }
  return observer(function RouterProvider({ children }: { children: ReactNode }) {
    const route = router.currentRoute
    const { key, state } = urlHistory.history.location
    const location = useMemo(() => ({ ...parsePath(route.fullPath), key, state }), [route, key, state])
    return (
      <ReactRouter location={location} navigationType={urlHistory.history.action} navigator={navigator}>
        <RouteParamsProvider pattern={toReactRouterPattern(route.matched.at(-1)?.path ?? '*')}>
          {children}
        </RouteParamsProvider>
      </ReactRouter>
    )
  })
}
