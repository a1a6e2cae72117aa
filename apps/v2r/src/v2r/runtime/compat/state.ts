/** Initializes the state of an instance, in Vue's order: props, setup, methods, data, computed values, watchers. */
import { shallowReactive } from '../composition/refs'
import { Computed } from '../computed'
import { callSetup, proxyField } from '../createModel'
import { callWithErrorHandling } from '../errors'
import { defineReactive, getObserver, isPlainObject, makeReactive } from '../reactive'
import { defineComputedAccessors, getComputedGetter, proxyMember } from './accessors'
import { evaluateOption } from './mergeStrategies'
import { normalizeDirective } from './options'
import { resolveProp } from './props'
import type { Instance, Table } from './types'

const isReservedName = (name: string) => name[0] === '$' || name[0] === '_'

function initProps(vm: Instance): void {
  const { props, propsData } = vm.$options
  vm.$options._propKeys = []
  vm._props = shallowReactive({})
  for (const name in props) {
    vm.$options._propKeys.push(name)
    defineReactive(vm._props, name, resolveProp(name, props, propsData ?? {}, vm), Boolean(vm.$parent))
    if (!(name in vm)) proxyMember(vm, '_props', name)
  }
}

/** In `<script setup>`, a binding named `vFocus` is the directive `v-focus`. */
function registerSetupDirectives({ $options: options }: Instance, bindings: Table): void {
  options.directives = Object.create(options.directives)
  for (const name of Object.keys(bindings))
    if (/^v[A-Z]/.test(name)) options.directives[name.slice(1)] = normalizeDirective(bindings[name])
}

function initSetup(vm: Instance): void {
  vm._props ??= shallowReactive({})
  const result = callSetup(vm, vm.$options.setup)
  if (typeof result === 'function') vm.$options.render = result
  if (!isPlainObject(result)) return
  vm._setupState = vm.$internals.setupBindings = result
  if (result.__sfc) registerSetupDirectives(vm, result)
  // The bindings of a compiled `<script setup>` are visible only to its render function.
  const target = result.__sfc ? (vm._setupProxy = {}) : vm
  for (const name of Object.keys(result)) if (result.__sfc || !isReservedName(name)) proxyField(target, result, name)
}

function initMethods(vm: Instance): void {
  const { methods } = vm.$options
  for (const name in methods) vm[name] = typeof methods[name] === 'function' ? methods[name].bind(vm) : () => {}
}

function initData(vm: Instance): void {
  const { data, props } = vm.$options
  const state = data && callWithErrorHandling(() => evaluateOption(data, vm), vm, 'data()')
  vm._data = isPlainObject(state) ? state : {}
  for (const name of Object.keys(vm._data))
    if (!isReservedName(name) && !(props && Object.hasOwn(props, name))) proxyMember(vm, '_data', name)
  const observer = getObserver(makeReactive(vm._data))
  if (!observer) return
  observer.vmCount++
  vm.$internals.cleanups.push(() => observer.vmCount--)
}

function initComputed(vm: Instance): void {
  const { computed } = vm.$options
  const values: Record<string, Computed> = (vm._computedWatchers = Object.create(null))
  for (const name in computed) values[name] = new Computed(getComputedGetter(computed[name]), vm)
  defineComputedAccessors(vm, computed, (name) => !(name in vm))
  vm.$internals.cleanups.push(() => {
    for (const name in values) values[name].teardown()
  })
}

export function initState(vm: Instance): void {
  const options = vm.$options
  if (options.props) initProps(vm)
  if (options.setup) initSetup(vm)
  initMethods(vm)
  initData(vm)
  if (options.computed) initComputed(vm)
  for (const path in options.watch) for (const handler of [options.watch[path]].flat()) vm.$watch(path, handler)
}
