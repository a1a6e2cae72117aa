/** Converts what render functions pass as children to a flat list of vnodes. */
import { foreignComponents } from './foreign'
import { createTextVNode, type VNode } from './vnode'

export const isPrimitive = (value: unknown): boolean =>
  typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean' || typeof value === 'symbol'

const isTextVNode = (vnode: VNode | undefined) => vnode?.text != null && vnode.isComment === false

function appendText(output: VNode[], text: string): void {
  output[output.length - 1] = createTextVNode(output.at(-1)!.text + text)
}

/** `path` holds the indexes of `children` in the enclosing arrays. It is empty at the top level. */
function appendChildren(output: VNode[], children: Untyped, path: string): VNode[] {
  for (let index = 0; index < children.length; index++) {
    const child = children[index]
    if (child == null || typeof child === 'boolean' || child === '') continue
    if (Array.isArray(child)) appendChildren(output, child, `${path}_${index}`)
    else if (child.$$typeof) appendChildren(output, foreignComponents.toVNodes(child), `${path}_${index}`)
    else if (isPrimitive(child)) {
      if (isTextVNode(output.at(-1))) appendText(output, String(child))
      else output.push(createTextVNode(child))
    } else if (isTextVNode(child) && isTextVNode(output.at(-1))) appendText(output, child.text)
    else {
      // Without a key, the items of a `v-for` would be paired with their siblings when its length changes.
      if (children._isVList && path && child.tag && child.key == null) child.key = `__vlist${path}_${index}__`
      output.push(child)
    }
  }
  return output
}

/** Flattens `children`, converts primitives to text, merges adjacent text, and drops empty values. */
export function normalizeChildren(children: Untyped): VNode[] | undefined {
  if (isPrimitive(children)) return [createTextVNode(children)]
  if (children?.$$typeof) return foreignComponents.toVNodes(children)
  return Array.isArray(children) ? appendChildren([], children, '') : undefined
}

/** For compiled templates, whose children are vnodes except where a functional component returns several. */
export function flattenChildren(children: Untyped[]): VNode[] {
  if (!children.some((child) => Array.isArray(child) || child?.$$typeof)) return children
  return children.flatMap((child) => (child?.$$typeof ? foreignComponents.toVNodes(child) : child))
}
