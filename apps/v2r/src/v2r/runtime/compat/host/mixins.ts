/** Applies the mixins of hosted libraries to compiled models. */
import { HOOKS } from '../../layers'
import { Model } from '../../model'
import { createComputed } from '../../watch'
import Vue from '../index'
import { mergeOptions } from '../options'
import type { ComponentOptions, Table } from '../types'

const CONVERTED_OPTIONS = /^(props|methods|computed|components|directives|filters|inject|mixins|extends|_\w+)$/
const classesByMixin = new WeakMap<object, Untyped>()

const hasType = ({ type }: Table, expected: unknown) => [type].flat().includes(expected)

/** A model's table of props holds their defaults, where a function is a factory. */
function getPropDefault(prop: Table): unknown {
  if (!('default' in prop)) return hasType(prop, Boolean) ? false : undefined
  return prop.type === Function ? () => prop.default : prop.default
}

function createHooks(options: ComponentOptions, inherited: ComponentOptions): Table {
  const { data, setup, render, provide, watch, inject } = options
  const hooks: Table = {}
  for (const name of HOOKS) {
    if (Array.isArray(options[name])) hooks[name] = options[name].filter((hook) => !inherited[name]?.includes(hook))
  }
  function injectValues(this: Untyped): void {
    for (const [name, { from, default: fallback }] of Object.entries<Table>(inject)) {
      const value = this.$inject(from, fallback)
      Object.defineProperty(this, name, { value, writable: true, configurable: true })
    }
  }
  function createWatchers(this: Untyped): void {
    for (const path in watch) for (const handler of [watch[path]].flat()) this.$watch(path, handler)
  }
  if (inject) hooks.beforeCreate = [...(hooks.beforeCreate ?? []), injectValues]
  if (watch) hooks.watch = createWatchers
  if (provide) hooks.provide = typeof provide === 'function' ? provide : () => provide
  return { ...hooks, ...(data && { data }), ...(setup && { setup }), ...(render && { render }) }
}

/** Returns the model class for `mixin`, an options object or a constructor. */
export function createMixinClass(mixin: Untyped): Untyped {
  if (classesByMixin.has(mixin)) return classesByMixin.get(mixin)
  const options = mergeOptions({}, mixin)
  const props = Object.entries<Table>(options.props ?? {})
  class HostedMixin extends Model {
    static props = Object.fromEntries(props.map(([name, prop]) => [name, getPropDefault(prop)]))
    static flags = props.filter(([, prop]) => hasType(prop, Boolean)).map(([name]) => name)
    static methods = options.methods
    static getters = options.computed
    static components = options.components
    static directives = options.directives
    static filters = options.filters
    static options = Object.fromEntries(
      Object.entries(options).filter(([name]) => !CONVERTED_OPTIONS.test(name) && !HOOKS.has(name)),
    )
  }
  // A constructor's options include the hooks of the global mixins, which are layers of their own.
  Object.assign(HostedMixin.prototype, createHooks(options, typeof mixin === 'function' ? Vue.options : {}))
  classesByMixin.set(mixin, HostedMixin)
  return HostedMixin
}

function defineAddedGetters(model: Untyped): void {
  for (const [name, getter] of Object.entries<Untyped>(model.$options.computed)) {
    const value = createComputed(() => (getter.get ?? getter).call(model, model), model.$internals)
    Object.defineProperty(model, name, { configurable: true, get: () => value.get(), set: getter.set?.bind(model) })
  }
}

const addedData = new WeakMap<object, Listener>()

/** The first layer of every model. Plug-ins read `$options` in `beforeCreate`, and add state and getters to it. */
export class PluginOptions extends Model {
  beforeCreate(): void {
    const options = this.$options
    const createState = options.data
    const getOwnData = () => (this.$internals.hasState ? createState() : {})
    Object.assign(options, { _base: Vue, parent: this.$parent, computed: {}, data: getOwnData })
    this.$once('hook:beforeCreate', () => {
      defineAddedGetters(this)
      if (options.data !== getOwnData) addedData.set(this, options.data)
    })
  }

  /** `$options.data()` calls this on a copy of the model, which has no entry. */
  data(): unknown {
    return addedData.get(this)?.call(this, this)
  }
}
