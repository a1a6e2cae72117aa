/**
 * Compares a render's vnodes with the rendered tree. It creates instances and updates existing elements at once, in
 * Vue's order. Nodes that must be created, moved or removed are left to React.
 */
import { untracked } from 'mobx'
import { activeInstance } from '../lifecycle'
import { cloneVNode, type VNode } from '../vnode'
import { hasRawText, resolveData, updateElement } from './dom'
import { createReactElement, getReactProps } from './elements'
import { pairChildren } from './pairing'
import { writeTemplateRef } from './refs'
import { removeNode } from './removal'
import { isOpaque, RenderNode, View } from './tree'
import type { Table } from '../types'

const NO_CHILDREN: never[] = []

export const patchState: {
  /** The view whose instance is being created. */
  startingView?: View
  /** Opaque content may contain hosted components, which must register with their parent before the later ones. */
  isAfterOpaque: boolean
} = { isAfterOpaque: false }

/** Runs `patch` as a patch of its own, whose new components have `parent` as their parent. */
export function runPatch(parent: Untyped, patch: () => void): void {
  const [outerInstance, wasAfterOpaque] = [activeInstance.current, patchState.isAfterOpaque]
  activeInstance.current = parent
  patchState.isAfterOpaque = false
  try {
    patch()
  } finally {
    activeInstance.current = outerInstance
    patchState.isAfterOpaque = wasAfterOpaque
  }
}

function createInstance(node: RenderNode): void {
  const outerView = patchState.startingView
  patchState.startingView = node.childView
  node.childView!.start = undefined
  untracked(() => node.vnode.data!.hook!.init(node.vnode))
  patchState.startingView = outerView
  writeTemplateRef(node, node.vnode, true)
}

function getChildVNodes({ vnode, resolved: { domProps } }: RenderNode): VNode[] {
  const hasOwnContent = domProps && ('innerHTML' in domProps || 'textContent' in domProps)
  return hasOwnContent || hasRawText(vnode) ? NO_CHILDREN : (vnode.children ?? NO_CHILDREN)
}

/** A vnode that is rendered a second time, such as a slot's, is copied, since it holds one element and one instance. */
function claimVNode(vnodes: VNode[], index: number): VNode {
  const vnode = vnodes[index]
  return vnode.elm || vnode.componentInstance ? (vnodes[index] = cloneVNode(vnode)) : vnode
}

export function createNode(vnode: VNode, view: View, parent?: RenderNode, isNested = false): RenderNode {
  const node = new RenderNode(vnode, view, parent)
  vnode.isRootInsert = !isNested
  if (view.root === undefined && !parent && view.owner?._vnode === vnode) view.root = node
  if (vnode.tag) node.resolved = resolveData(vnode)
  if (isOpaque(vnode)) patchState.isAfterOpaque = true
  else if (vnode.componentOptions) {
    node.childView = new View(undefined, node)
    if (patchState.isAfterOpaque) node.childView.start = () => runPatch(view.owner, () => createInstance(node))
    else createInstance(node)
  } else if (vnode.children) {
    node.children = getChildVNodes(node).map((_, index, all) => createNode(claimVNode(all, index), view, node, true))
  }
  node.reactElement = createReactElement(node)
  return node
}

function haveSameProps(left: Table | undefined, right: Table | undefined): boolean {
  if (!left || !right) return left === right
  const names = Object.keys(left)
  return names.length === Object.keys(right).length && names.every((name) => left[name] === right[name])
}

/** Returns `nodes` itself if React has nothing to change. */
export function patchChildren(nodes: RenderNode[], vnodes: VNode[], view: View, parent?: RenderNode): RenderNode[] {
  if (!nodes.length && !vnodes.length) return nodes
  const nextNodes = nodes.slice(0, vnodes.length)
  let isChanged = nodes.length !== vnodes.length
  const removedNodes = pairChildren(nodes, vnodes, (index, node) => {
    if (node && node.vnode !== vnodes[index] && patchNode(node, claimVNode(vnodes, index))) isChanged = true
    nextNodes[index] = node ?? createNode(claimVNode(vnodes, index), view, parent)
    if (nextNodes[index] !== nodes[index]) isChanged = true
  })
  for (const node of removedNodes) removeNode(node)
  return isChanged ? nextNodes : nodes
}

/** Returns whether `node.reactElement` was replaced. */
export function patchNode(node: RenderNode, vnode: VNode): boolean {
  const oldVnode = node.vnode
  if (oldVnode === vnode) return false
  const oldProps = getReactProps(node)
  node.vnode = vnode
  vnode.elm = node.elm
  vnode.componentInstance = node.childView?.owner
  if (vnode.isStatic && oldVnode.isStatic && (vnode.isCloned || vnode.isOnce)) return false
  if (vnode.tag) node.resolved = resolveData(vnode)
  if (!node.childView?.start) vnode.data?.hook?.prepatch?.(oldVnode, vnode)
  if (node.elm) updateElement(node, oldVnode)
  if (node.childView || !vnode.tag) return false
  const oldChildren = node.children ?? NO_CHILDREN
  node.children = patchChildren(oldChildren, getChildVNodes(node), node.view, node)
  if (node.children === oldChildren && !isOpaque(vnode) && haveSameProps(oldProps, getReactProps(node))) return false
  node.reactElement = createReactElement(node)
  return true
}
