/**
 * Directives and components may move or remove their own element, as a permission check or a dialog does. React then
 * throws because the node has another parent, so these patched DOM methods tolerate moved nodes.
 */
const { appendChild, removeChild, insertBefore } = Node.prototype
/** By parent, the sibling that followed each child when it was moved or removed. */
const formerNextSiblings = new WeakMap<Node, WeakMap<Node, Node | null>>()

function recordPosition(node: Node): void {
  const parent = node?.parentNode
  if (!parent) return
  if (!formerNextSiblings.has(parent)) formerNextSiblings.set(parent, new WeakMap())
  formerNextSiblings.get(parent)!.set(node, node.nextSibling)
}

/** Defers an element's removal until its leave transition ends. The handler calls `remove` to detach it. */
export const leaveHandlers = new WeakMap<Node, (detachChild: () => void) => void>()

Node.prototype.removeChild = function <T extends Node>(this: Node, child: T): T {
  const detachChild = () => {
    if (!child.parentNode) return
    recordPosition(child)
    removeChild.call(child.parentNode, child)
  }
  const leaveHandler = child.parentNode && leaveHandlers.get(child)
  leaveHandlers.delete(child)
  if (leaveHandler) leaveHandler(detachChild)
  else detachChild()
  return child
}

Element.prototype.remove = function (this: Element): void {
  this.parentNode?.removeChild(this)
}

Node.prototype.appendChild = function <T extends Node>(this: Node, node: T): T {
  recordPosition(node)
  return appendChild.call(this, node) as T
}

for (const name of ['append', 'prepend', 'before', 'after'] as const) {
  const insertNodes = Element.prototype[name]
  Element.prototype[name] = function (this: Element, ...nodes): void {
    for (const node of nodes) recordPosition(node as Node)
    insertNodes.apply(this, nodes)
  }
}

Node.prototype.insertBefore = function <T extends Node>(this: Node, node: T, reference: Node | null): T {
  const visited = new Set<Node>()
  let next = reference
  while (next && next.parentNode !== this) {
    visited.add(next)
    next = formerNextSiblings.get(this)?.get(next) ?? null
    if (next && visited.has(next)) next = null
  }
  recordPosition(node)
  return insertBefore.call(this, node, next) as T
}
