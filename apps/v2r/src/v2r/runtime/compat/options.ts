/** Normalizes and merges component options, and looks up the components, directives and filters in them. */
import { config } from '../errors'
import { capitalizeName, toCamelCase } from '../names'
import { isPlainObject } from '../reactive'
import { findRegistered } from '../registry'
import { copyMembers } from './mergeStrategies'
import type { ComponentOptions, Instance, Table } from './types'

/** Converts a list of names or a table to a table of `[name, value]` pairs mapped by `normalizeEntry`. */
function normalizeTable(declared: Untyped, normalizeEntry: (name: string, value: Untyped) => [string, Table]): Table {
  const entries = Array.isArray(declared)
    ? declared.filter((name) => typeof name === 'string').map((name) => [name, undefined])
    : Object.entries(isPlainObject(declared) ? copyMembers({}, declared) : {})
  return Object.fromEntries(entries.map(([name, value]) => normalizeEntry(name!, value)))
}

export const normalizeDirective = (directive: Untyped): Untyped =>
  typeof directive === 'function' ? { bind: directive, update: directive } : directive

/** Expands the shorthand forms in place, since libraries read the long forms from their own option objects. */
function normalizeOptions(options: ComponentOptions): void {
  if (options.props) {
    options.props = normalizeTable(options.props, (name, prop) => [
      toCamelCase(name),
      isPlainObject(prop) ? prop : { type: prop ?? null },
    ])
  }
  if (options.inject) {
    options.inject = normalizeTable(options.inject, (name, source) => [
      name,
      isPlainObject(source) ? { from: name, ...source } : { from: source ?? name },
    ])
  }
  for (const name in options.directives) {
    const directive = options.directives[name]
    if (typeof directive === 'function') options.directives[name] = normalizeDirective(directive)
  }
}

/** `vm` is given only when the result is the `$options` of that instance. */
export function mergeOptions(base: ComponentOptions, definition: Untyped, vm?: Instance): ComponentOptions {
  const own: ComponentOptions = typeof definition === 'function' ? definition.options : definition
  normalizeOptions(own)
  // Options that have `_base` are the result of a merge, and already include their mixins.
  if (!own._base) {
    if (own.extends) base = mergeOptions(base, own.extends, vm)
    if (own.mixins) for (const mixin of Array.from(own.mixins)) base = mergeOptions(base, mixin, vm)
  }
  const merged: ComponentOptions = {}
  const mergeOption = (key: string) => {
    const strategy = config.optionMergeStrategies[key]
    if (strategy) merged[key] = strategy(base[key], own[key], vm, key)
    else merged[key] = own[key] === undefined ? base[key] : own[key]
  }
  for (const key in base) mergeOption(key)
  for (const key in own) if (!Object.hasOwn(base, key)) mergeOption(key)
  return merged
}

/** A local registration under any spelling of `name` has precedence over an inherited one. */
export function resolveAsset(options: ComponentOptions, type: string, name: unknown): Untyped {
  const assets = options[type]
  if (typeof name !== 'string' || !assets) return undefined
  const camelName = toCamelCase(name)
  const asset = findRegistered(assets, name) ?? assets[name] ?? assets[camelName] ?? assets[capitalizeName(camelName)]
  // The global tables are plain objects, whose inherited members are not assets.
  return asset === (Object.prototype as Table)[name] ? undefined : asset
}

export const getComponentName = (options: ComponentOptions): string | undefined =>
  options.name || options.__name || options._componentTag
