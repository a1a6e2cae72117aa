/** The vnode hooks through which the renderer creates, updates and destroys the instance of a component's vnode. */
import { untracked } from 'mobx'
import { afterFlush } from '../scheduler'
import { updateParentListeners } from './events'
import { activateComponent, activeInstance, deactivateComponent, markMounted } from './lifecycle'
import { resolveProp } from './props'
import { resolveSlots } from './slots'
import type { Instance, Table, VNode } from './types'

/** `afterFlush` callbacks run in descending order, and `activated` hooks precede `updated` hooks. */
const ACTIVATION_ORDER = Number.MAX_SAFE_INTEGER
export const EMPTY_TABLE: Table = Object.freeze({})

/** `parent` is an instance or the model of a compiled component. */
export function createInstanceForVNode(vnode: VNode, parent: Untyped): Instance {
  const options = { _isComponent: true, _parentVnode: vnode, parent, ...vnode.data?.inlineTemplate }
  return new vnode.componentOptions!.Ctor(options)
}

/** The compiler marks scoped slots as `$stable` when they read nothing but reactive state and their own props. */
function haveScopedSlotsChanged(previous: Table, current: Table | undefined): boolean {
  if (current && !current.$stable) return true
  return (previous !== EMPTY_TABLE && !previous.$stable) || previous.$key !== current?.$key
}

/** Passes the props, attributes, listeners and slots of `vnode`, from the parent's latest render, to `vm`. */
export function updateChildComponent(vm: Instance, vnode: VNode): void {
  const options = vm.$options
  const { propsData, listeners, children } = vnode.componentOptions!
  const haveSlotsChanged =
    children || options._renderChildren || haveScopedSlotsChanged(vm.$scopedSlots, vnode.data?.scopedSlots)
  vm.$vnode = options._parentVnode = vnode
  if (vm._vnode) vm._vnode.parent = vnode
  options._renderChildren = children
  const oldListeners = options._parentListeners
  options._parentListeners = listeners
  updateParentListeners(vm, oldListeners)
  vm.$attrs = vnode.data?.attrs ?? EMPTY_TABLE
  vm.$listeners = listeners ?? EMPTY_TABLE
  if (propsData && options.props) {
    untracked(() => {
      for (const name of options._propKeys ?? []) vm._props[name] = resolveProp(name, options.props, propsData, vm)
    })
    options.propsData = propsData
  }
  if (!haveSlotsChanged) return
  vm.$slots = resolveSlots(children, vnode.context)
  vm.$forceUpdate()
}

function prepatch(oldVnode: VNode, vnode: VNode): void {
  vnode.componentInstance = oldVnode.componentInstance
  updateChildComponent(vnode.componentInstance!, vnode)
}

export const componentHooks: Table<Listener> = {
  init(vnode: VNode) {
    if (vnode.data?.keepAlive && vnode.componentInstance?._isDestroyed === false) return prepatch(vnode, vnode)
    vnode.componentInstance = createInstanceForVNode(vnode, activeInstance.current)
    vnode.componentInstance.$mount()
  },

  prepatch,

  insert({ componentInstance: vm, context, data }: VNode) {
    markMounted(vm!)
    if (!data?.keepAlive) return
    const activate = () => activateComponent(vm!, true)
    if (!context?._isMounted) return activate()
    // During an update, the tree below `vm` may still change. Descendants must already see it as active.
    vm!._inactive = undefined
    afterFlush({ order: ACTIVATION_ORDER, run: activate }, activate)
  },

  destroy({ componentInstance: vm, data }: VNode) {
    if (!vm || vm._isDestroyed) return
    if (data?.keepAlive) deactivateComponent(vm, true)
    else vm.$destroy()
  },
}
