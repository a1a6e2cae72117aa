/** `vm.__patch__`: mounts, updates and destroys the view of an instance. */
import { untracked } from 'mobx'
import { createElement } from 'react'
import { createAppRoot } from '../../mount'
import { renderState } from '../../rendering'
import { afterCommit, commitUpdate } from '../../scheduler'
import { markMounted, setRootElement } from '../lifecycle'
import type { Instance } from '../types'
import type { VNode } from '../vnode'
import { afterPatch, markViewChanged } from './commit'
import { attachElement } from './dom'
import { HostedView } from './elements'
import { isSameVNode } from './pairing'
import { createNode, patchNode, patchState, runPatch } from './patch'
import { destroyNode, removeNode, retainElement } from './removal'
import { View, viewsByInstance, type RenderNode } from './tree'

function createRoot(view: View, vnode: VNode): void {
  view.root = undefined
  view.root = createNode(vnode, view)
  view.nodes.push(view.root)
}

/** `$mount`: the element replaces `target`, or else stays detached until the library inserts it. */
function mountDetached(vm: Instance, vnode: VNode, target: ChildNode = document.createComment('')): void {
  const view = new View(vm)
  viewsByInstance.set(vm, view)
  view.replacedElement = target
  // While React is rendering, the commit must wait, and `target` is `$el` until then.
  setRootElement(vm, target)
  vm._defersMounted = renderState.depth > 0
  runPatch(vm, () => createRoot(view, vnode))
  const mountView = () => {
    if (vm._isDestroyed) return
    afterCommit(() => target.remove())
    const root = createAppRoot()
    root.render(createElement(HostedView, { view }))
    view.unmount = root.unmount
  }
  untracked(() => commitUpdate(mountView))
  if (vm._defersMounted) afterCommit(() => vm._isDestroyed || markMounted(vm))
}

/** The React tree of an inactive `keep-alive` child stays mounted, and only its element is detached. */
function reactivateRoot(view: View, node: RenderNode, vnode: VNode): void {
  view.root = node
  node.isDestroyed = false
  patchNode(node, vnode)
  vnode.data!.hook!.init(vnode)
  afterPatch(() => view.root === node && node.elm && attachElement(node, node.elm, true))
}

function isRetained({ vnode, childView }: RenderNode): boolean {
  return Boolean(vnode.data?.keepAlive && childView?.owner && !childView.owner._isDestroyed)
}

function replaceRoot(view: View, vnode: VNode): void {
  const oldRoot = view.root!
  const instance = vnode.data?.keepAlive && vnode.componentInstance
  const retainedNode = instance && view.nodes.find((node) => node.childView?.owner === instance)
  view.replacedElement ??= oldRoot.elm
  if (retainedNode) reactivateRoot(view, retainedNode, vnode)
  else createRoot(view, vnode)
  removeNode(oldRoot, true)
  view.nodes = view.nodes.filter((node) => node === view.root || isRetained(node))
  markViewChanged(view)
}

/** `$destroy` leaves the element in the DOM, where the library may still animate it. */
function destroyView({ root, unmount }: View): void {
  destroyNode(root!)
  if (!unmount) return
  afterCommit(() => {
    if (root!.elm?.parentNode) retainElement(root!.elm)
    commitUpdate(unmount)
  })
}

export function patchInstance(this: Instance, previous: Untyped, vnode: VNode | null): void {
  const view = viewsByInstance.get(this)
  const { startingView } = patchState
  if (!vnode) return view && destroyView(view)
  if (view) {
    runPatch(this, () => {
      if (!isSameVNode(view.root!.vnode, vnode)) replaceRoot(view, vnode)
      else if (patchNode(view.root!, vnode)) markViewChanged(view)
    })
  } else if (startingView && startingView.placeholder!.vnode === this.$vnode) {
    startingView.owner = this
    viewsByInstance.set(this, startingView)
    createRoot(startingView, vnode)
  } else mountDetached(this, vnode, previous instanceof Node ? (previous as ChildNode) : undefined)
}
