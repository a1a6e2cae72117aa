/** Decides which rendered node each new vnode updates. */
import type { VNode } from '../vnode'
import type { RenderNode } from './tree'

const TEXT_INPUT_TYPES = /^(text|number|password|search|email|tel|url)$/

function getInputKind({ data }: VNode): unknown {
  const type = data?.attrs?.type
  return TEXT_INPUT_TYPES.test(type) ? 'text' : type
}

export function isSameVNode(left: VNode, right: VNode): boolean {
  return (
    left.key === right.key &&
    left.tag === right.tag &&
    left.isComment === right.isComment &&
    left.asyncFactory === right.asyncFactory &&
    !left.data === !right.data &&
    (left.tag !== 'input' || getInputKind(left) === getInputKind(right))
  )
}

/**
 * Calls `visit` with the index of each of `vnodes` and its node, if it has one, and returns the nodes that are left.
 * Both lists are matched from their ends first, as in Vue. That decides which unkeyed component keeps its state, and
 * which siblings are already updated when a new component is created.
 */
export function pairChildren(
  nodes: RenderNode[],
  vnodes: VNode[],
  visit: (index: number, node?: RenderNode) => void,
): RenderNode[] {
  const unpaired: (RenderNode | undefined)[] = nodes.slice()
  let [firstNode, lastNode, firstVnode, lastVnode] = [0, nodes.length - 1, 0, vnodes.length - 1]
  let indexesByKey: Map<unknown, number> | undefined
  const tryPair = (nodeIndex: number, vnodeIndex: number) => {
    const node = unpaired[nodeIndex]
    if (!node || !isSameVNode(node.vnode, vnodes[vnodeIndex])) return false
    unpaired[nodeIndex] = undefined
    visit(vnodeIndex, node)
    return true
  }
  const findNodeIndex = (vnode: VNode) => {
    if (vnode.key == null) return unpaired.findIndex((node) => node && isSameVNode(node.vnode, vnode))
    indexesByKey ??= new Map(nodes.map((node, index) => [node.vnode.key, index]))
    return indexesByKey.get(vnode.key) ?? -1
  }
  while (firstVnode <= lastVnode) {
    if (firstNode > lastNode) visit(firstVnode++)
    else if (!unpaired[firstNode]) firstNode++
    else if (!unpaired[lastNode]) lastNode--
    else if (tryPair(firstNode, firstVnode)) firstVnode++
    else if (tryPair(lastNode, lastVnode) || tryPair(firstNode, lastVnode)) lastVnode--
    else if (tryPair(lastNode, firstVnode) || tryPair(findNodeIndex(vnodes[firstVnode]), firstVnode)) firstVnode++
    else visit(firstVnode++)
  }
  return unpaired.filter((node) => node !== undefined)
}
