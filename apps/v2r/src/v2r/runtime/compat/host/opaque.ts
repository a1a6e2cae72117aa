/** Vnodes for React components. The props and listeners that a library writes to such a vnode reach the component. */
import { cloneElement, createElement, Fragment, isValidElement, type ReactElement } from 'react'
import { createChild } from '../../child'
import { componentOf } from '../../components'
import { listeners } from '../../events'
import { isListenerName, toEventName, toPropName, toSourceName } from '../../names'
import { isScopeAttribute } from '../../root'
import type { Table, VNodeData } from '../types'
import { VNode } from '../vnode'
import { VNodes } from './boundary'

const NON_DATA_PROPS = /^(children|slots|className|style|ref|rootRef|boundValue|camelCaseAttributes)$/

const wrapVNodes = (nodes: unknown) => (nodes ? createElement(VNodes, { nodes: [nodes].flat() as VNode[] }) : undefined)

function convertSlots({ data, context, componentOptions }: VNode): Table {
  const getSlotName = (child: VNode) => (child.context === context && child.data?.slot) || 'default'
  const slots: Table = {}
  for (const [name, nodes] of Map.groupBy(componentOptions!.children ?? [], getSlotName))
    slots[name] = wrapVNodes(nodes.flatMap((node) => (node.tag === 'template' ? (node.children ?? []) : node)))
  for (const [name, slot] of Object.entries(data!.scopedSlots ?? {}))
    if (typeof slot === 'function') slots[name] = (scope: unknown) => wrapVNodes(slot(scope))
  const { default: children, ...namedSlots } = slots
  return { ...(children && { children }), ...(Object.keys(namedSlots).length && { slots: namedSlots }) }
}

/** `original` has the props and listeners that the vnode was created with. */
function renderComponent(element: ReactElement, original: Table, vnode: VNode): ReactElement {
  const { propsData, listeners: handlers } = vnode.componentOptions!
  const props = convertSlots(vnode)
  for (const [name, value] of Object.entries({ ...vnode.data!.attrs, ...propsData }))
    if (value !== original[toPropName(name)]) props[toPropName(name)] = value
  for (const [name, listener] of Object.entries(listeners(handlers)))
    if (!original[name] || handlers![toEventName(name)] !== original[name]) props[name] = listener
  return Object.keys(props).length ? cloneElement(element, props) : element
}

export function createOpaqueVNode(content: Untyped, key: string | undefined, context: Untyped): VNode {
  // A portal or a built-in such as `Suspense` has no props for a library to set.
  if (!isValidElement<Table>(content) || typeof content.type === 'symbol') {
    const data = { key, react: { render: () => createElement(Fragment, null, content) } }
    return new VNode('react-content', data, undefined, undefined, undefined, context)
  }
  const { type, props } = content as ReactElement<Table, Untyped>
  const [propsData, handlers]: Table[] = [{}, {}]
  for (const name in props) {
    if (isListenerName(name) && typeof props[name] === 'function') handlers[toEventName(name)] = props[name]
    else if (!NON_DATA_PROPS.test(name) && !isScopeAttribute(name)) propsData[toSourceName(name)] = props[name]
  }
  const Ctor: Untyped = { options: { ...type.Model?.options, name: type.name } }
  const data = { key, react: { render: (vnode: VNode) => renderComponent(content, props, vnode) } }
  const tag = `vue-component-react-${createChild(content).identity}`
  return new VNode(tag, data, undefined, undefined, undefined, context, { Ctor, propsData, listeners: handlers })
}

/** A library's `createElement(component, data, children)` for a compiled component, such as `router-link`. */
export function createCompiledVNode(
  component: unknown,
  { on, nativeOn, props, model, ...data }: VNodeData = {},
  context: Untyped,
  children?: VNode[],
  tag?: string,
): VNode {
  const boundValue = model && { value: model.value, set: model.callback }
  const element = createElement(componentOf(component), boundValue && { boundValue })
  const vnode = createOpaqueVNode(element, undefined, context)
  vnode.key = data.key
  vnode.data = { ...data, on: nativeOn, react: vnode.data!.react }
  Object.assign(vnode.componentOptions!, { propsData: { ...props }, listeners: on, children, tag })
  return vnode
}
