/** Types of route tables and locations. Index signatures admit application-defined keys. */

export type Dictionary<T = Untyped> = Record<string, T>

export interface Location {
  name?: string | null
  path?: string
  hash?: string
  query?: Dictionary
  params?: Dictionary
  append?: boolean
  replace?: boolean
  /** The value of React Router's `useLocation().state`. */
  state?: unknown
  [other: string]: Untyped
}

export type RawLocation = string | Location

export interface Route {
  name?: Untyped
  path: string
  hash: string
  query: Dictionary
  params: Dictionary
  fullPath: string
  matched: RouteRecord[]
  meta: Untyped
  redirectedFrom?: string
  [other: string]: Untyped
}

export type NavigationGuardNext<Instance = Untyped> = (
  outcome?: RawLocation | boolean | Error | null | ((vm: Instance) => unknown),
) => void
export type NavigationGuard = (to: Route, from: Route, next: NavigationGuardNext) => unknown

export interface RouteConfig {
  path: string
  name?: string
  /** A component, or a function that loads one through a promise or a callback. */
  component?: Untyped
  components?: Dictionary
  children?: RouteConfig[]
  redirect?: Untyped
  alias?: string | string[]
  props?: Untyped
  meta?: Untyped
  beforeEnter?: NavigationGuard
  caseSensitive?: boolean
  pathToRegexpOptions?: PatternOptions
  [other: string]: Untyped
}

export interface PatternOptions {
  sensitive?: boolean
  strict?: boolean
  end?: boolean
}

export interface RouteRecord {
  path: string
  regex: RegExp
  name?: Untyped
  parent?: RouteRecord
  components: Dictionary
  /** The mounted model of each named view. */
  instances: Dictionary
  props: Dictionary
  meta: Untyped
  alias: string[]
  /** On an alias record: the path of the original record. */
  matchAs?: string
  redirect?: Untyped
  beforeEnter?: NavigationGuard
  [other: string]: Untyped
}

export interface RouterOptions {
  routes?: Untyped
  /** `hash` (the default), `history` or `abstract`. */
  mode?: string
  base?: string
  linkActiveClass?: string
  linkExactActiveClass?: string
  parseQuery?: (query: string) => Untyped
  stringifyQuery?: (query: Untyped) => string
  scrollBehavior?: (to: Route, from: Route, saved: Untyped) => Untyped
  [other: string]: Untyped
}
