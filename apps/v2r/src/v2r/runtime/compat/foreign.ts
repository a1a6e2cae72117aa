/** The extension points through which React components and elements enter a vnode tree. The host assigns them. */
import type { VNode, VNodeData } from './types'

function rejectReactValue(): never {
  throw new TypeError('A render function used a React component or element, but compat/host is not imported.')
}

export const foreignComponents: {
  isComponent(value: Untyped): boolean
  createVNode(
    component: Untyped,
    data: VNodeData | undefined,
    context: Untyped,
    children?: VNode[],
    tag?: string,
  ): VNode
  toVNodes(element: Untyped): VNode[]
} = {
  isComponent: (value) => Boolean(value?.$$typeof),
  createVNode: rejectReactValue,
  toVNodes: rejectReactValue,
}

/** Returns `content` with a React element converted to vnodes, and any other value unchanged. */
export const convertReactElement = (content: Untyped): Untyped =>
  content?.$$typeof ? foreignComponents.toVNodes(content) : content
