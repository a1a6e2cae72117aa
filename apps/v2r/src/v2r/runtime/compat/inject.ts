/** The `provide` and `inject` options. Hosted and compiled components share one chain of providers. */
import { Model } from '../model'
import { defineReactive, isRef } from '../reactive'
import { evaluateOption } from './mergeStrategies'
import type { Instance, Table } from './types'

/** Returns the values for the normalized option `inject`, from `provider` or its ancestors. `vm` calls the defaults. */
export function resolveInjections(inject: Table | undefined, provider: Untyped, vm: Untyped): Table {
  const values: Table = Object.create(null)
  for (const name in inject) {
    const { from, default: fallback } = inject[name]
    const getFallback = () => (typeof fallback === 'function' ? fallback.call(vm) : fallback)
    values[name] = Model.prototype.$inject.call({ $parent: provider }, from, getFallback)
  }
  return values
}

export function initInjections(vm: Instance): void {
  if (!vm.$options.inject) return
  // The search starts at `vm`, because a `beforeCreate` hook may have provided a value.
  const values = resolveInjections(vm.$options.inject, vm, vm)
  // An injected object is not made reactive, but a ref is unwrapped.
  for (const name in values) defineReactive(vm, name, values[name], !isRef(values[name]))
}

export function initProvide(vm: Instance): void {
  const provided = evaluateOption(vm.$options.provide, vm)
  if (typeof provided !== 'object' || !provided) return
  Object.defineProperties(vm.$internals.provided, Object.getOwnPropertyDescriptors(provided))
}
