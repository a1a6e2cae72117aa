/** The route table. The first matching record wins; children precede their parent, and `*` is last. */
import { collapseSlashes, createRoute, normalizeLocation, resolvePath } from './location'
import { compilePattern, fillParams, getParameters, readParams } from './pattern'
import type { Location, RawLocation, Route, RouteConfig, RouteRecord, RouterOptions } from './types'

export class RouteMatcher {
  private readonly byPath = new Map<string, RouteRecord>()
  private readonly byName = new Map<string, RouteRecord>()
  private readonly options: RouterOptions

  constructor(options: RouterOptions) {
    this.options = options
    this.addRoutes(options.routes ?? [])
  }

  addRoutes(routes: RouteConfig[]): void {
    for (const route of routes) this.addRecord(route)
  }

  addRoute(parentOrRoute: string | RouteConfig, child?: RouteConfig): void {
    if (typeof parentOrRoute === 'object') return this.addRecord(parentOrRoute)
    const parent = this.byName.get(String(parentOrRoute))
    this.addRecord(child!, parent)
    for (const path of parent?.alias ?? []) this.addRecord({ path, children: [child!] }, parent)
  }

  getRoutes(): RouteRecord[] {
    return [...this.byPath.values()].sort((a, b) => Number(a.path === '*') - Number(b.path === '*'))
  }

  match(raw: RawLocation, current?: Route, redirectedFrom?: Location): Route {
    const location = normalizeLocation(raw, current, false, this.options)
    if (location.name) {
      const record = this.byName.get(String(location.name))
      if (!record) return this.createUnmatchedRoute(location)
      const params = (location.params ??= {})
      for (const { name, optional } of getParameters(record.path)) {
        if (!optional && !(name in params) && current && name in current.params) params[name] = current.params[name]
      }
      location.path = fillParams(record.path, params)
      return this.resolveRecord(record, location, redirectedFrom)
    }
    if (!location.path) return this.createUnmatchedRoute(location)
    location.params = {}
    for (const record of this.getRoutes()) {
      const match = record.regex.exec(location.path)
      if (!match) continue
      location.params = readParams(record.path, match)
      return this.resolveRecord(record, location, redirectedFrom)
    }
    return this.createUnmatchedRoute(location)
  }

  private addRecord(config: RouteConfig, parent?: RouteRecord, matchAs?: string): void {
    const { name, redirect, beforeEnter, children, props } = config
    const options = { ...config.pathToRegexpOptions }
    options.sensitive = config.caseSensitive ?? options.sensitive
    const relativePath = options.strict ? config.path : config.path.replace(/\/$/, '')
    const path =
      parent && !relativePath.startsWith('/') ? collapseSlashes(`${parent.path}/${relativePath}`) : relativePath
    const record: RouteRecord = {
      path,
      regex: compilePattern(path, options),
      components: config.components || { default: config.component },
      alias: [config.alias ?? []].flat(),
      instances: {},
      name,
      parent,
      matchAs,
      redirect,
      beforeEnter,
      meta: config.meta || {},
      props: props == null ? {} : config.components ? props : { default: props },
    }
    for (const child of children || [])
      this.addRecord(child, record, matchAs && collapseSlashes(`${matchAs}/${child.path}`))
    if (!this.byPath.has(path)) this.byPath.set(path, record)
    for (const alias of record.alias) this.addRecord({ path: alias, children }, parent, path || '/')
    if (name && !this.byName.has(String(name))) this.byName.set(String(name), record)
  }

  private createUnmatchedRoute(location: Location): Route {
    return createRoute(undefined, location, this.options)
  }

  private resolveRecord(record: RouteRecord, location: Location, redirectedFrom?: Location): Route {
    if (record.redirect) return this.resolveRedirect(record, redirectedFrom ?? location)
    if (!record.matchAs) return createRoute(record, location, this.options, redirectedFrom)
    const { matched, params } = this.match({ _normalized: true, path: fillParams(record.matchAs, location.params) })
    location.params = params
    return matched.length ? this.resolveRecord(matched.at(-1)!, location) : this.createUnmatchedRoute(location)
  }

  private resolveRedirect(record: RouteRecord, from: Location): Route {
    const { redirect } = record
    const redirectTarget = typeof redirect === 'function' ? redirect(createRoute(record, from, this.options)) : redirect
    const target: Location = typeof redirectTarget === 'string' ? { path: redirectTarget } : { ...redirectTarget }
    const { query, hash, params } = { ...from, ...target }
    if (target.name) return this.match({ _normalized: true, name: target.name, query, hash, params }, undefined, from)
    if (!target.path) return this.createUnmatchedRoute(from)
    const path = fillParams(resolvePath(target.path, record.parent?.path ?? '/', true), params)
    return this.match({ _normalized: true, path, query, hash }, undefined, from)
  }
}
