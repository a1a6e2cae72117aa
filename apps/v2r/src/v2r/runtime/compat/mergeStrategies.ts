/** How each option of a component is merged with the same option of its base or mixin. */
import { isPlainObject, set } from '../reactive'
import type { Instance, Table } from './types'

type Strategy = (base: Untyped, own: Untyped, vm: Instance | undefined, key: string) => Untyped

export const ASSET_TYPES = ['component', 'directive', 'filter']
export const LIFECYCLE_HOOKS = `beforeCreate created beforeMount mounted beforeUpdate updated beforeDestroy destroyed
  activated deactivated errorCaptured serverPrefetch renderTracked renderTriggered`.split(/\s+/)

/** Unlike `Object.assign`, this includes inherited keys: tables of options inherit from those of their base. */
export function copyMembers(target: Table, source: Untyped): Table {
  for (const key in source) target[key] = source[key]
  return target
}

/** Copies into `state` the keys of `defaults` that it lacks. `state` may already be reactive. */
function fillState(state: Untyped, defaults: Untyped): Untyped {
  if (!state) return defaults
  for (const key of Reflect.ownKeys(defaults ?? {})) {
    if (key === '__ob__') continue
    const [value, fallback] = [state[key], defaults[key]]
    if (!Object.hasOwn(state, key)) set(state, key, fallback)
    else if (value !== fallback && isPlainObject(value) && isPlainObject(fallback)) fillState(value, fallback)
  }
  return state
}

export const evaluateOption = (option: Untyped, vm: Untyped): Untyped =>
  typeof option === 'function' ? option.call(vm, vm) : option

const mergeData: Strategy = (base, own, vm) => {
  // An object in a definition would be shared by all its instances, so it is ignored.
  if (!vm && typeof own !== 'function') return base
  if (!vm && !base) return own
  return function (this: Untyped) {
    return fillState(evaluateOption(own, vm ?? this), evaluateOption(base, vm ?? this))
  }
}

const mergeProvide: Strategy = (base, own) => {
  if (!base || !own) return own ?? base
  return function (this: Untyped) {
    return { ...evaluateOption(base, this), ...evaluateOption(own, this) }
  }
}

const mergeHooks: Strategy = (base, own) => (own ? [...new Set([base ?? [], own].flat())] : base)
const mergeAssets: Strategy = (base, own) => copyMembers(Object.create(base ?? null), own)
const mergeTables: Strategy = (base, own) => (base ? copyMembers(copyMembers(Object.create(null), base), own) : own)

const mergeWatchers: Strategy = (base, own) => {
  if (!own) return Object.create(base ?? null)
  if (!base) return own
  const merged = copyMembers({}, base)
  for (const key in own) merged[key] = [merged[key] ?? [], own[key]].flat()
  return merged
}

/** `Vue.config.optionMergeStrategies`. An option that has no strategy overrides that of the base. */
export const strategies: Table<Strategy> = Object.assign(
  Object.create(null),
  { data: mergeData, provide: mergeProvide, watch: mergeWatchers },
  Object.fromEntries(['props', 'methods', 'inject', 'computed'].map((key) => [key, mergeTables])),
  Object.fromEntries(LIFECYCLE_HOOKS.map((key) => [key, mergeHooks])),
  Object.fromEntries(ASSET_TYPES.map((type) => [`${type}s`, mergeAssets])),
)
