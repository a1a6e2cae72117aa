/** The instance API. */
import { Model } from '../model'
import { set, unset } from '../reactive'
import { watchMember, type WatchHandler, type WatchOptions } from '../watch'
import { createElement } from './createElement'
import { emitEvent } from './events'
import { callHook, captureError } from './hooks'
import { initInstance } from './init'
import { destroyInstance, mountInstance, updateInstance } from './lifecycle'
import { renderInstance } from './render'
import { renderHelpers } from './renderHelpers'
import type { ComponentOptions, Instance, Table, VNode } from './types'

const { $on, $once, $off, $nextTick, $inject } = Model.prototype

const methods: Table & ThisType<Instance> = {
  ...renderHelpers,
  $on,
  $once,
  $off,
  $nextTick,
  $inject,
  $set: set,
  $delete: unset,
  $isServer: false,
  $ssrContext: undefined,
  __v_skip: true,

  _init(options?: ComponentOptions) {
    initInstance(this, options)
  },
  _render() {
    return renderInstance(this)
  },
  _update(vnode: VNode) {
    updateInstance(this, vnode)
  },
  /** `createElement` for functional components, which that function itself renders. */
  _createVNode(tag: unknown, data: unknown, children: unknown, normalization: number) {
    return createElement(this, tag, data, children, normalization)
  },
  $mount(target?: Element | string) {
    return mountInstance(this, target)
  },
  $forceUpdate() {
    this._watcher?.update()
  },
  $destroy() {
    destroyInstance(this)
  },
  $emit(event: string, ...args: unknown[]) {
    return emitEvent(this, event, args)
  },
  $watch(source: string | Listener, handler: WatchHandler, options?: WatchOptions) {
    return watchMember(this, source, handler, options)
  },
  /** The counterpart of `Model.$runHook`. A result of false stops the propagation of an error. */
  $runHook(name: string, ...args: unknown[]) {
    if (name === 'errorCaptured') return [!captureError(this, args)]
    callHook(this, name, args)
    return []
  },
}

function createTrackedAccessor(name: '$attrs' | '$listeners'): PropertyDescriptor & ThisType<Instance> {
  return {
    get() {
      const field = this.$internals[name]
      field.atom.reportObserved()
      return field.value
    },
    set(value) {
      const field = this.$internals[name]
      if (field.value === value) return
      field.value = value
      field.atom.reportChanged()
    },
  }
}

const accessors: Table<PropertyDescriptor & ThisType<Instance>> = {
  $attrs: createTrackedAccessor('$attrs'),
  $listeners: createTrackedAccessor('$listeners'),
  $data: {
    get() {
      return this._data
    },
    set() {},
  },
  $props: {
    get() {
      return this._props
    },
    set() {},
  },
  _events: {
    get() {
      return Object.fromEntries(this.$internals.handlers)
    },
  },
  _provided: {
    // The table inherits from that of the parent only once it is read, because long prototype chains are slow.
    get() {
      const { $parent: parent, $internals: internals } = this
      return Object.setPrototypeOf(internals.provided, parent?._provided ?? parent?.$internals.provided ?? null)
    },
    set(provided) {
      Object.assign(this.$internals.provided, provided)
    },
  },
}

export function installInstanceApi(prototype: object): void {
  Object.assign(prototype, methods)
  for (const [name, accessor] of Object.entries(accessors))
    Object.defineProperty(prototype, name, { ...accessor, configurable: true })
}
