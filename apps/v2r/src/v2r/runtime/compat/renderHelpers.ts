/** The helpers that Vue's template compiler calls by two-letter names. `this` is an instance or a functional context. */
import { cast, looseEqual } from '../fields'
import { display, each } from '../markup'
import { bindDynamicKeys, bindObjectListeners, bindObjectProps, isOtherKey } from './bindings'
import { copyMembers } from './mergeStrategies'
import { resolveAsset } from './options'
import type { Instance, Table } from './types'
import { createEmptyVNode, createTextVNode, type VNode } from './vnode'

function renderSlot(this: Instance, name: string, fallback: Untyped, props?: Table, boundProps?: Table): Untyped {
  const scopedSlot = this.$scopedSlots[name]
  const scope = boundProps && scopedSlot ? copyMembers(copyMembers({}, boundProps), props) : props
  const content = (scopedSlot ? scopedSlot(scope ?? {}) : this.$slots[name]) || evaluateFallback(fallback)
  // `<slot slot="name">` forwards the content to a named slot of a child.
  return scope?.slot ? this.$createElement('template', { slot: scope.slot }, content) : content
}

/** Compilers before 2.6.13 pass the fallback's vnodes, and later ones a function. */
const evaluateFallback = (fallback: Untyped) => (typeof fallback === 'function' ? fallback() : fallback)

function markStatic<T extends VNode | VNode[]>(tree: T, key: string, isOnce: boolean): T {
  const markNode = (vnode: Untyped, nodeKey: string) =>
    typeof vnode === 'object' && vnode && Object.assign(vnode, { isStatic: true, key: nodeKey, isOnce })
  if (Array.isArray(tree)) tree.forEach((vnode, index) => markNode(vnode, `${key}_${index}`))
  else markNode(tree, key)
  return tree
}

function renderStatic(this: Instance, index: number, isInList?: boolean): VNode {
  const trees = (this._staticTrees ??= [])
  if (trees[index] && !isInList) return trees[index]
  const tree = this.$options.staticRenderFns[index].call(this._renderProxy, this._c, this)
  return (trees[index] = markStatic(tree, `__static__${index}`, false))
}

/** `definitions` is nested where a slot is declared inside `v-for`. */
function collectScopedSlots(definitions: Untyped[], target?: Table, hasDynamicKeys?: boolean, contentHash?: number) {
  const slots = target ?? { $stable: !hasDynamicKeys }
  for (const definition of definitions.flat(Infinity)) {
    if (!definition) continue
    if (definition.proxy) definition.fn.proxy = true
    slots[definition.key] = definition.fn
  }
  if (contentHash) slots.$key = contentHash
  return slots
}

function resolveFilter(this: Instance, name: string): Listener {
  return resolveAsset(this.$options, 'filters', name) ?? ((value) => value)
}

export const renderHelpers = {
  _b: bindObjectProps,
  _d: bindDynamicKeys,
  _e: createEmptyVNode,
  _f: resolveFilter,
  _g: bindObjectListeners,
  _i: (items: unknown[], value: unknown) => items.findIndex((item) => looseEqual(item, value)),
  _k: isOtherKey,
  _l: (source: unknown, renderItem: Listener) => Object.assign(each(source, renderItem), { _isVList: true }),
  _m: renderStatic,
  _n: (value: unknown) => cast(value, { number: true }),
  _o: (tree: VNode, index: number, key?: string) => markStatic(tree, `__once__${index}${key ? `_${key}` : ''}`, true),
  _p: (event: unknown, prefix: string) => (typeof event === 'string' ? prefix + event : event),
  _q: looseEqual,
  _s: display,
  _t: renderSlot,
  _u: collectScopedSlots,
  _v: createTextVNode,
}
