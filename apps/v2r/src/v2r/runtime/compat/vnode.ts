/** Creates and copies vnodes. */
import { VNode } from './types'

export { VNode }

export function createEmptyVNode(text = ''): VNode {
  const vnode = new VNode(undefined, undefined, undefined, text)
  vnode.isComment = true
  return vnode
}

export const createTextVNode = (text: unknown): VNode => new VNode(undefined, undefined, undefined, String(text))

/** Returns a shallow copy of `source` that has no instance and no parent, so that it can be rendered a second time. */
export function cloneVNode(source: VNode): VNode {
  return Object.assign(new VNode(), source, {
    children: source.children?.slice(),
    isOnce: false,
    componentInstance: undefined,
    parent: undefined,
    isRootInsert: true,
    isCloned: true,
  })
}

/** Whether `vnode` is the comment that stands for an async component until it resolves. */
export const isAsyncPlaceholder = (vnode: VNode): boolean => vnode.isComment && Boolean(vnode.asyncFactory)
