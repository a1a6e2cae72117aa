/** Functional components, which have no instance and render as part of their owner. */
import { toCamelCase } from '../names'
import { normalizeChildren } from './children'
import { Vue } from './constructor'
import { convertReactElement } from './foreign'
import { resolveInjections } from './inject'
import { resolveProp } from './props'
import { renderHelpers } from './renderHelpers'
import { normalizeScopedSlots, resolveSlots } from './slots'
import type { ComponentConstructor, Table, VNodeData } from './types'
import { cloneVNode, VNode } from './vnode'

/** The second argument of a functional `render`. Libraries copy its own enumerable members. */
export class FunctionalRenderContext {
  [member: string]: Untyped

  constructor(
    data: VNodeData,
    props: Table,
    children: VNode[] | undefined,
    context: Untyped,
    Ctor: ComponentConstructor,
  ) {
    const { options } = Ctor
    // Each call has a context of its own, so that its named slots are not taken for those of the owner.
    const isNested = context && Object.hasOwn(context, '_original')
    const parent = isNested ? context._original : context
    const owner = isNested ? context : Object.create(context ?? null, { _original: { value: context } })
    Object.assign(this, { data, props, children, parent, listeners: data.on ?? {} })
    this.injections = options.inject && resolveInjections(options.inject, parent, parent)
    this.slots = () => {
      if (!this.$slots) normalizeScopedSlots(parent, data.scopedSlots, (this.$slots = resolveSlots(children, parent)))
      return this.$slots
    }
    Object.defineProperty(this, 'scopedSlots', {
      enumerable: true,
      get: () => normalizeScopedSlots(parent, data.scopedSlots, this.slots()),
    })
    if (options._compiled) Object.assign(this, { $options: options, $scopedSlots: this.scopedSlots })
    this._c = (tag: unknown, nodeData: unknown, nodeChildren: unknown, normalization = 0) => {
      const vnode = Vue.prototype._createVNode.call(
        owner,
        tag,
        nodeData,
        nodeChildren,
        options._compiled ? normalization : 2,
      )
      if (options._scopeId && vnode instanceof VNode)
        Object.assign(vnode, { fnScopeId: options._scopeId, fnContext: parent })
      return vnode
    }
  }
}

Object.assign(FunctionalRenderContext.prototype, renderHelpers)

/** A component that declares no props receives all attributes as props. */
function collectProps(declared: Table | undefined, propsData: Table, data: VNodeData): Table {
  const props: Table = {}
  if (declared) for (const name in declared) props[name] = resolveProp(name, declared, propsData)
  else for (const source of [data.attrs, data.props]) for (const name in source) props[toCamelCase(name)] = source[name]
  return props
}

export function renderFunctional(
  Ctor: ComponentConstructor,
  propsData: Table | undefined,
  data: VNodeData,
  owner: Untyped,
  children: VNode[] | undefined,
): VNode | VNode[] | undefined {
  const { options } = Ctor
  const props = collectProps(options.props, propsData ?? {}, data)
  const context = new FunctionalRenderContext(data, props, children, owner, Ctor)
  const output = convertReactElement(options.render.call(null, context._c, context))
  // The output may be a vnode of a slot, which must keep its own context for its next use.
  const adoptVNode = (source: VNode) => {
    const vnode = Object.assign(cloneVNode(source), { fnContext: context.parent, fnOptions: options })
    if (data.slot) (vnode.data ??= {}).slot = data.slot
    return vnode
  }
  if (output instanceof VNode) return adoptVNode(output)
  return Array.isArray(output) ? normalizeChildren(output)!.map(adoptVNode) : undefined
}
