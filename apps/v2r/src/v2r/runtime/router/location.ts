/** Normalizes navigation targets to absolute locations, and creates and compares routes. */
import { fillParams } from './pattern'
import { normalizeQueryValues, parseQuery, stringifyQuery } from './query'
import type { Dictionary, Location, RawLocation, Route, RouteRecord, RouterOptions } from './types'

export const collapseSlashes = (path: string) => path.replace(/\/(\s*\/)+/g, '/')

/** Resolves `path` like a relative URL: as a sibling of `base`, or as its child if `append` is set. */
export function resolvePath(path: string, base: string, append?: boolean): string {
  if (path.startsWith('/')) return path
  if (/^[?#]/.test(path)) return base + path
  const segments = base.split('/')
  if (!append || segments.at(-1) === '') segments.pop()
  for (const segment of path.split('/')) {
    if (segment === '..') segments.pop()
    else if (segment !== '.') segments.push(segment)
  }
  return (segments[0] === '' ? segments : ['', ...segments]).join('/')
}

export function normalizeLocation(
  raw: RawLocation,
  current?: Route,
  append?: boolean,
  options?: RouterOptions,
): Location {
  const target = typeof raw === 'string' ? { path: raw } : raw
  if (target._normalized) return target
  if (target.name) return { ...target, params: { ...target.params } }
  if (!target.path && target.params && current) {
    const params = { ...current.params, ...target.params }
    const record = current.matched.at(-1)
    const destination = current.name
      ? { name: current.name, params }
      : record && { path: fillParams(record.path, params) }
    return { ...target, ...destination, _normalized: true }
  }
  const [, path, search = '', fragment = ''] = /^([^?#]*)(?:\?([^#]*))?(#.*)?$/s.exec(target.path || '')!
  const base = current?.path || '/'
  const hash = target.hash || fragment
  return {
    _normalized: true,
    path: path ? resolvePath(path, base, append || target.append) : base,
    query: { ...(options?.parseQuery ?? parseQuery)(search), ...normalizeQueryValues(target.query) },
    hash: hash && hash.replace(/^#?/, '#'),
  }
}

function cloneDeep(value: Untyped, parents: unknown[] = []): Untyped {
  if (!value || typeof value !== 'object' || parents.includes(value)) return value
  const cloneItem = (item: unknown) => cloneDeep(item, [...parents, value])
  if (Array.isArray(value)) return value.map(cloneItem)
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, cloneItem(item)]))
}

export function createRoute(
  record: RouteRecord | undefined,
  location: Location,
  options?: RouterOptions,
  redirectedFrom?: Location,
): Route {
  const formatFullPath = ({ path, query = {}, hash = '' }: Location) =>
    (path || '/') + (options?.stringifyQuery ?? stringifyQuery)(query) + hash
  const matched: RouteRecord[] = []
  for (let ancestor = record; ancestor; ancestor = ancestor.parent) matched.unshift(ancestor)
  return Object.freeze({
    name: location.name || (record ? record.name : null),
    meta: record?.meta ?? {},
    path: location.path || '/',
    hash: location.hash || '',
    query: cloneDeep(location.query || {}),
    params: location.params || {},
    fullPath: formatFullPath(location),
    matched,
    ...(redirectedFrom && { redirectedFrom: formatFullPath(redirectedFrom) }),
  })
}

/** The current route before the first navigation. */
export const START_LOCATION = createRoute(undefined, { path: '/' })

function hasEqualValues(left: Dictionary, right: Dictionary): boolean {
  const isEqual = (a: Untyped, b: Untyped) => {
    if (a == null || b == null) return a === b
    return typeof a === 'object' && typeof b === 'object' ? hasEqualValues(a, b) : String(a) === String(b)
  }
  const keys = Object.keys(left)
  return (
    keys.length === Object.keys(right).length && keys.every((key) => key in right && isEqual(left[key], right[key]))
  )
}

const getPathWithSlash = (route: Route) => route.path.replace(/\/?$/, '/')

export function isSameRoute(left: Route, right: Route, pathOnly = false): boolean {
  if (right === START_LOCATION) return left === right
  if (getPathWithSlash(left) !== getPathWithSlash(right)) return false
  return pathOnly || (left.hash === right.hash && hasEqualValues(left.query, right.query))
}

export function isWithinRoute(current: Route, target: Route): boolean {
  return (
    getPathWithSlash(current).startsWith(getPathWithSlash(target)) &&
    (!target.hash || target.hash === current.hash) &&
    Object.keys(target.query).every((key) => key in current.query)
  )
}
