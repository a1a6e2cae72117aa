/** vue-router 3's API. It drives React Router, so that library's links and hooks work in every page. */
import { markRaw } from '../reactive'
import { registry } from '../registry'
import { defineGlobal, getService, provideService } from '../services'
import { freezeCurrentRoute, getCurrentRoute } from './currentRoute'
import { isNavigationFailure, NavigationFailureType } from './failures'
import { normalizeLocation, START_LOCATION } from './location'
import { RouteMatcher } from './matcher'
import { Navigation } from './navigation'
import { createRouterProvider } from './provider'
import type { Location, NavigationGuard, RawLocation, Route, RouteConfig, RouteRecord, RouterOptions } from './types'

defineGlobal('$router', (model) => getService('$router', model))
defineGlobal('$route', getCurrentRoute)

function registerHook<T>(list: T[], item: T): () => void {
  list.push(item)
  return () => void (list.includes(item) && list.splice(list.indexOf(item), 1))
}

export class Router {
  static readonly START_LOCATION = START_LOCATION
  static readonly NavigationFailureType = NavigationFailureType
  static readonly isNavigationFailure = isNavigationFailure
  static install(): void {}

  /** The root models that use this router, and the first of them. */
  readonly apps: Untyped[] = []
  app: Untyped = null
  /** Assigning another router's matcher discards dynamically added routes. */
  matcher: RouteMatcher
  readonly mode: string
  readonly history: Navigation
  readonly beforeHooks: NavigationGuard[] = []
  readonly resolveHooks: NavigationGuard[] = []
  readonly afterHooks: ((to: Route, from: Route) => unknown)[] = [];
  [member: string]: Untyped

  constructor(readonly options: RouterOptions = {}) {
    this.mode = options.mode || 'hash'
    this.matcher = new RouteMatcher(options)
    this.history = new Navigation(this)
    markRaw(this)
  }

  get currentRoute(): Route {
    return this.history.current
  }

  /** Called by the root model that has this router as an option. */
  connectToRoot(root: Untyped): void {
    if (!getService('$router')) registry.providers.push(createRouterProvider(this))
    provideService('$router', root, this)
    const removeRoot = registerHook(this.apps, root)
    root.$on('hook:destroyed', () => {
      freezeCurrentRoute(root)
      removeRoot()
      this.app = this.apps[0] ?? null
      if (!this.app) this.history.teardown()
    })
    if (this.app) return
    this.app = root
    this.history.startListening()
  }

  beforeEach(guard: NavigationGuard): () => void {
    return registerHook(this.beforeHooks, guard)
  }

  beforeResolve(guard: NavigationGuard): () => void {
    return registerHook(this.resolveHooks, guard)
  }

  afterEach(hook: (to: Route, from: Route, ...unused: Untyped[]) => unknown): () => void {
    return registerHook(this.afterHooks, hook)
  }

  onReady(onSuccess: Listener, onFailure?: Listener): void {
    this.history.onReady(onSuccess, onFailure)
  }

  onError(handler: Listener): void {
    this.history.errorHandlers.push(handler)
  }

  /** Without callbacks, returns a promise that rejects if the navigation fails. */
  push(target: RawLocation, onComplete?: Listener, onAbort?: Listener): Untyped {
    if (onComplete || onAbort) return this.history.navigateTo(target, 'push', onComplete, onAbort)
    return new Promise((resolve, reject) => this.history.navigateTo(target, 'push', resolve, reject))
  }

  replace(target: RawLocation, onComplete?: Listener, onAbort?: Listener): Untyped {
    if (onComplete || onAbort) return this.history.navigateTo(target, 'replace', onComplete, onAbort)
    return new Promise((resolve, reject) => this.history.navigateTo(target, 'replace', resolve, reject))
  }

  go(steps: Untyped): void {
    this.history.go(steps)
  }

  back(..._ignored: unknown[]): void {
    this.go(-1)
  }

  forward(): void {
    this.go(1)
  }

  match(target: RawLocation, current?: Route): Route {
    return this.matcher.match(target, current)
  }

  resolve(target: RawLocation, current = this.currentRoute, append?: boolean): Resolved {
    const location = normalizeLocation(target, current, append, this.options)
    const route = this.match(location, current)
    const href = this.history.urlHistory.createHref(route.redirectedFrom || route.fullPath)
    return { location, route, href, normalizedTo: location, resolved: route }
  }

  getMatchedComponents(target: RawLocation = this.currentRoute): Untyped[] {
    const { matched }: Untyped = (target as Route).matched ? target : this.resolve(target).route
    return matched.flatMap((record: RouteRecord) => Object.values(record.components))
  }

  getRoutes(): RouteRecord[] {
    return this.matcher.getRoutes()
  }

  addRoute(parentOrRoute: string | RouteConfig, route?: RouteConfig): void {
    this.matcher.addRoute(parentOrRoute, route)
    this.rematchCurrentUrl()
  }

  addRoutes(routes: Untyped): void {
    this.matcher.addRoutes(routes)
    this.rematchCurrentUrl()
  }

  /** Whether `to` and `from`, which have the same URL, match the same records. */
  hasSameRecords(to: Route, from: Route): boolean {
    return to.matched.at(-1) === from.matched.at(-1)
  }

  /** Returns the value that `onAbort` receives for `error`. */
  getAbortReason(error: unknown): unknown {
    return error
  }

  private rematchCurrentUrl(): void {
    if (this.currentRoute !== START_LOCATION) this.history.navigateTo(this.history.getCurrentLocation(), 'follow')
  }
}

interface Resolved {
  location: Location
  route: Route
  href: string
  normalizedTo: Location
  resolved: Route
}
