/** Renders React content inside a hosted component, and finds its root element without adding a wrapper. */
import { cloneElement, Fragment, useLayoutEffect, useRef, version, type ReactElement, type ReactNode } from 'react'
import { ParentModelContext } from '../../observer'
import { getElementRef, mergeRefs } from '../../refs'
import { inheritProps, TAKES_ROOT_REF } from '../../root'
import { afterCommit } from '../../scheduler'
import { attachElement } from './dom'
import type { RenderNode } from './tree'

const [major, minor] = version.split('.').map(Number)
const HAS_FRAGMENT_REFS = major > 19 || (major === 19 && minor >= 3)

function createObserver(observe: (element: Element) => unknown): object {
  return { observe, unobserve() {} }
}

function findFirstElement(fragment: Untyped): Element | undefined {
  let first: Element | undefined
  const observer = createObserver((element) => (first ??= element))
  fragment.observeUsing(observer)
  fragment.unobserveUsing(observer)
  return first
}

const skipAbstract = (vm: Untyped): Untyped => (vm.$options.abstract && vm.$parent ? skipAbstract(vm.$parent) : vm)

export function Opaque({ node, content }: { node: RenderNode; content: ReactElement<Untyped> }): ReactNode {
  const fragmentRef = useRef<Untyped>(null)
  useLayoutEffect(() => {
    const fragment = fragmentRef.current
    let isSearchPending = true
    const attachFirstElement = () => {
      isSearchPending = false
      const element = fragment && !node.isDestroyed && findFirstElement(fragment)
      attachElement(node, element || node.elm || document.createComment(''))
    }
    // React reports each element that the content adds later, such as a new root.
    const observer = createObserver(() => {
      if (!isSearchPending) afterCommit(attachFirstElement)
      isSearchPending = true
    })
    fragment?.observeUsing(observer)
    attachFirstElement()
    return () => fragment?.unobserveUsing(observer)
  }, [node])

  const storeHandle = (handle: unknown) => void (node.handle = handle ?? node.handle)
  const needsHandle = node.vnode.data?.ref != null && (content.type as Untyped)[TAKES_ROOT_REF]
  const child = needsHandle ? cloneElement(content, { ref: mergeRefs(getElementRef(content), storeHandle) }) : content
  return (
    <ParentModelContext.Provider value={skipAbstract(node.view.owner)}>
      {HAS_FRAGMENT_REFS ? (
        <Fragment ref={fragmentRef}>{child}</Fragment>
      ) : (
        inheritProps({ rootRef: node.attachRef }, child)
      )}
    </ParentModelContext.Provider>
  )
}
