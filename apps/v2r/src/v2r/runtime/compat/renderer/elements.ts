/** Builds the keyed React elements of the rendered tree. They describe structure only; `dom.ts` writes the data. */
import { createElement, useReducer, type ReactElement, type ReactNode } from 'react'
import { runInsideReact } from '../../rendering'
import type { Table } from '../types'
import { createCharacterData } from './characterData'
import { attachElement } from './dom'
import { Opaque } from './Opaque'
import { isOpaque, type RenderNode, type View } from './tree'

const getReactElement = (node: RenderNode) => node.reactElement

export function useViewContent(view: View): ReactNode {
  view.rerender = useReducer((count: number) => count + 1, 0)[1]
  if (view.start) runInsideReact(view.start)
  return view.nodes.map(getReactElement)
}

export function HostedView({ view }: { view: View }): ReactNode {
  return useViewContent(view)
}

function findAttribute(leaf: RenderNode, name: string): unknown {
  let value = leaf.resolved.domProps?.[name] ?? leaf.resolved.attrs?.[name]
  for (let node = leaf.placeholder; node; node = node.placeholder) {
    if (node.vnode.componentOptions!.Ctor.options.inheritAttrs !== false) value = node.resolved.attrs?.[name] ?? value
  }
  return value === false ? undefined : value
}

/** React resets an input's `type` and `name` to its props, and a select needs `multiple` before it gets its options. */
export function getReactProps(node: RenderNode): Table | undefined {
  const { tag, data } = node.vnode
  const props = data?.react?.props
  if (tag === 'input') return { type: findAttribute(node, 'type'), name: findAttribute(node, 'name'), ...props }
  return tag === 'select' ? { multiple: findAttribute(node, 'multiple') != null, ...props } : props
}

export function createReactElement(node: RenderNode): ReactElement {
  const { vnode, key, children } = node
  if (node.childView) return createElement(HostedView, { key, view: node.childView })
  const ref = (node.attachRef ??= (element) => void (element && attachElement(node, element)))
  if (isOpaque(vnode)) return createElement(Opaque, { key, node, content: vnode.data!.react.render(vnode) })
  if (!vnode.tag) {
    const parent = (node.parent ?? node.view.placeholder)?.vnode
    return createCharacterData(vnode.isComment, Boolean(parent?.ns) && parent!.tag !== 'foreignObject', key, ref)
  }
  const props: Table = { ...getReactProps(node), key, ref }
  if (children?.length) props.children = children.map(getReactElement)
  return createElement(vnode.ns ? vnode.tag : vnode.tag.toLowerCase(), props)
}
