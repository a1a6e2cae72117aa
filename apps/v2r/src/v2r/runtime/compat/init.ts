/** Initializes an instance, up to its `created` hook. */
import { createAtom, untracked } from 'mobx'
import { EffectScope } from '../composition/scope'
import { allocateOrder } from '../scheduler'
import { EMPTY_TABLE } from './componentHooks'
import { updateParentListeners } from './events'
import { resolveConstructorOptions } from './extend'
import { callHook, runAsCurrentInstance } from './hooks'
import { initInjections, initProvide } from './inject'
import { mergeOptions } from './options'
import { initRender } from './render'
import { initState } from './state'
import type { ComponentConstructor, ComponentOptions, Instance, Table } from './types'

/** The members of `ModelInternals` that the scheduler, the Composition API and compiled descendants use. */
class InstanceInternals extends EffectScope {
  readonly handlers = new Map<string, Listener[]>()
  readonly provided: Record<PropertyKey, unknown> = Object.create(null)
  readonly hooks: Table<Listener[]> = {}
  readonly pendingWatchers = new Set<unknown>()
  setupBindings: Table = EMPTY_TABLE
  mounted = false
  destroyed = false
  /** The values of `$attrs` and `$listeners`, each with the atom that tracks it. */
  readonly $attrs = { value: EMPTY_TABLE, atom: createAtom('$attrs') }
  readonly $listeners = { value: EMPTY_TABLE, atom: createAtom('$listeners') }
}

/** A component in a tree has no options of its own to merge, so its `$options` inherit from its constructor's. */
function createChildOptions(Ctor: ComponentConstructor, options: ComponentOptions): ComponentOptions {
  const { propsData, listeners, children, tag } = options._parentVnode.componentOptions
  const childOptions = Object.create(Ctor.options)
  childOptions.parent = options.parent
  childOptions._parentVnode = options._parentVnode
  childOptions.propsData = propsData
  childOptions._parentListeners = listeners
  childOptions._renderChildren = children
  childOptions._componentTag = tag
  if (options.render) Object.assign(childOptions, { render: options.render, staticRenderFns: options.staticRenderFns })
  return childOptions
}

/** Abstract components, such as `keep-alive`, are neither parents nor children of the others. */
function linkToParent(vm: Instance): void {
  let { parent } = vm.$options
  if (parent && !vm.$options.abstract) {
    while (parent.$options.abstract && parent.$parent) parent = parent.$parent
    parent.$children.push(vm)
  }
  vm.$parent = parent
  vm.$root = parent ? parent.$root : vm
  vm.$children = []
}

function initFields(vm: Instance, options: ComponentOptions): void {
  const Ctor = vm.constructor as ComponentConstructor
  vm._isVue = true
  vm._uid = allocateOrder()
  vm.$internals = vm._scope = new InstanceInternals(true)
  vm.$options = options._isComponent
    ? createChildOptions(Ctor, options)
    : mergeOptions(resolveConstructorOptions(Ctor), options, vm)
  vm._renderProxy = vm._self = vm
  vm.$refs = {}
  vm._watcher = vm._inactive = null
  vm._watchers = []
  vm._directInactive = vm._isMounted = vm._isDestroyed = vm._isBeingDestroyed = false
}

export function initInstance(vm: Instance, options?: ComponentOptions): void {
  untracked(() => {
    initFields(vm, options ?? {})
    linkToParent(vm)
    updateParentListeners(vm)
    initRender(vm)
    vm.$attrs = vm.$vnode?.data?.attrs ?? EMPTY_TABLE
    vm.$listeners = vm.$options._parentListeners ?? EMPTY_TABLE
    callHook(vm, 'beforeCreate')
    // The instance may be created inside the `setup` or a hook of another one, which must not own its effects.
    runAsCurrentInstance(undefined, () => {
      initInjections(vm)
      initState(vm)
      initProvide(vm)
    })
    callHook(vm, 'created')
    if (vm.$options.el) vm.$mount(vm.$options.el)
  })
}
