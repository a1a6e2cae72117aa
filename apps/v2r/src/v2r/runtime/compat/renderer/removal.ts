/** Destroys nodes, and keeps a removed element in the DOM until its leave transition ends. */
import { leaveHandlers } from '../../movedNodes'
import { afterPatch } from './commit'
import { releaseElement } from './dom'
import { startLeave } from './transitions'
import type { RenderNode } from './tree'

/** The instance of a node under `keep-alive` is only deactivated. */
export function destroyNode(node: RenderNode): void {
  if (node.isDestroyed) return
  node.isDestroyed = true
  const { vnode, childView } = node
  if (childView?.start) {
    childView.start = undefined
    return
  }
  if (vnode.data) {
    vnode.data.hook?.destroy?.(vnode)
    releaseElement(node)
  }
  node.children?.forEach(destroyNode)
}

/** Prevents React from detaching `element` when it unmounts it. */
export function retainElement(element: Node): void {
  leaveHandlers.set(element, () => {})
}

function findLeavingNode(node: RenderNode | undefined): RenderNode | undefined {
  const data = node?.vnode.data
  return !node || (data?.transition && !data.show) ? node : findLeavingNode(node.childView?.root)
}

/** The element of a view's root stays until the next root has taken its position. */
export function removeNode(node: RenderNode, isRoot = false): void {
  const { elm, vnode } = node
  const leavingVnode = findLeavingNode(node)?.vnode
  const removeHook = vnode.data?.hook?.remove
  if (elm && (isRoot || leavingVnode || removeHook)) {
    let isCommitted = false
    const detachElement = () => {
      if (!isCommitted) return afterPatch(detachElement)
      leaveHandlers.delete(elm)
      if (node.isDestroyed) elm.remove()
    }
    const finishRemoval = () => (removeHook ? removeHook(vnode, detachElement) : detachElement())
    retainElement(elm)
    afterPatch(() => (isCommitted = true))
    if (leavingVnode) startLeave(leavingVnode, leavingVnode.data!.transition, finishRemoval)
    else finishRemoval()
  }
  destroyNode(node)
}
