/** The static members of the constructor. Subclasses inherit `extend`, `mixin`, `use` and the three registrars. */
import { config } from '../errors'
import { defineReactive, isPlainObject, makeReactive, observeField, set, unset } from '../reactive'
import { registry } from '../registry'
import { nextTick } from '../scheduler'
import { mustUseProp } from './bindings'
import { Vue } from './constructor'
import { extendConstructor } from './extend'
import { foreignComponents } from './foreign'
import { copyMembers, LIFECYCLE_HOOKS, strategies } from './mergeStrategies'
import { mergeOptions, normalizeDirective } from './options'
import { getTagNamespace, isReservedTag } from './tags'
import type { ComponentConstructor, ComponentOptions, Table } from './types'
import { warn } from './warn'

/** The options that were passed to `Vue.mixin`, in order. */
export const globalMixins: ComponentOptions[] = []

const CONFIG_DEFAULTS: Table = {
  optionMergeStrategies: strategies,
  ignoredElements: [],
  silent: false,
  devtools: false,
  performance: false,
  productionTip: false,
  async: true,
  isReservedTag,
  getTagNamespace,
  mustUseProp,
  _lifecycleHooks: LIFECYCLE_HOOKS,
}

function createRegistrar(table: 'components' | 'directives' | 'filters', normalize: Listener) {
  return function (this: ComponentConstructor, name: string, definition?: unknown) {
    if (!definition) return this.options[table][name]
    // Global assets go to the registry, where compiled components find them too.
    const assets = this === Vue ? registry[table] : this.options[table]
    return (assets[name] = normalize(definition, name))
  }
}

function normalizeComponent(definition: Untyped, name: string): unknown {
  if (!isPlainObject(definition) || foreignComponents.isComponent(definition)) return definition
  definition.name ||= name
  return Vue.extend(definition)
}

const staticMembers: Table & ThisType<ComponentConstructor> = {
  set,
  delete: unset,
  nextTick,
  observable: (value: unknown) => makeReactive(value),
  component: createRegistrar('components', normalizeComponent),
  directive: createRegistrar('directives', normalizeDirective),
  filter: createRegistrar('filters', (filter) => filter),
  util: {
    warn,
    mergeOptions,
    extend: copyMembers,
    /** The fourth parameter is a setter that Vue calls only in development. */
    defineReactive(target: object, key: string, ...[value, , shallow]: Untyped[]) {
      if (arguments.length === 2) observeField(target, key)
      else defineReactive(target, key, value, shallow)
    },
  },

  extend(definition?: ComponentOptions | null) {
    return extendConstructor(this, definition ?? {})
  },

  mixin(mixin: ComponentOptions) {
    this.options = mergeOptions(this.options, mixin)
    if (this === Vue) globalMixins.push(mixin)
    return this
  },

  use(plugin: Untyped, ...options: unknown[]) {
    const installedPlugins = (this._installedPlugins ??= [])
    // The default export of `@vue/composition-api`, a plug-in, resolves to the constructor itself.
    if (plugin === Vue || installedPlugins.includes(plugin)) return this
    if (typeof plugin.install === 'function') plugin.install(this, ...options)
    else if (typeof plugin === 'function') plugin(this, ...options)
    installedPlugins.push(plugin)
    return this
  },
}

export function installGlobalApi(): void {
  for (const [setting, value] of Object.entries(CONFIG_DEFAULTS)) config[setting] ??= value
  Object.assign(Vue, staticMembers)
  Object.defineProperty(Vue, 'config', { get: () => config, set() {} })
}
