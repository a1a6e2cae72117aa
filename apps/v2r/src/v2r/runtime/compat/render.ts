/** Calls the render function of an instance. */
import { propagateError } from '../errors'
import { renderingInstance } from './asyncComponent'
import { EMPTY_TABLE } from './componentHooks'
import { createElement } from './createElement'
import { convertReactElement } from './foreign'
import { runAsCurrentInstance } from './hooks'
import { normalizeScopedSlots, resolveSlots } from './slots'
import type { Instance } from './types'
import { createEmptyVNode, VNode } from './vnode'

export function initRender(vm: Instance): void {
  const { _parentVnode: vnode, _renderChildren: children } = vm.$options
  vm._vnode = null
  vm._staticTrees = null
  vm.$vnode = vnode
  vm.$slots = resolveSlots(children, vnode?.context)
  vm.$scopedSlots = vnode ? normalizeScopedSlots(vm.$parent, vnode.data?.scopedSlots, vm.$slots) : EMPTY_TABLE
  vm._c = (tag: unknown, data: unknown, nodes: unknown, normalization = 0) =>
    createElement(vm, tag, data, nodes, normalization)
  vm.$createElement = (tag: unknown, data: unknown, nodes: unknown) => createElement(vm, tag, data, nodes)
}

/** Returns the root vnode. If the render function throws, that is the previous one. */
export function renderInstance(vm: Instance): VNode {
  const { render, _parentVnode: parentVnode } = vm.$options
  if (parentVnode && vm._isMounted)
    vm.$scopedSlots = normalizeScopedSlots(vm.$parent, parentVnode.data?.scopedSlots, vm.$slots, vm.$scopedSlots)
  vm.$vnode = parentVnode
  const outerInstance = renderingInstance.current
  renderingInstance.current = vm
  let output: unknown
  try {
    output = convertReactElement(runAsCurrentInstance(vm, () => render.call(vm._renderProxy, vm.$createElement)))
  } catch (error) {
    propagateError(error, vm, 'render')
    output = vm._vnode
  } finally {
    renderingInstance.current = outerInstance
  }
  const root = Array.isArray(output) && output.length === 1 ? output[0] : output
  const vnode = root instanceof VNode ? root : createEmptyVNode()
  vnode.parent = parentVnode
  return vnode
}
