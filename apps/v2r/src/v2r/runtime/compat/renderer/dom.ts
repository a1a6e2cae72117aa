/** Applies a node's data to its DOM node: when React has created it, on each patch, and when the node is destroyed. */
import { untracked } from 'mobx'
import { classNames, styles } from '../../markup'
import { toCamelCase } from '../../names'
import { afterCommit } from '../../scheduler'
import { setRootElement } from '../lifecycle'
import type { VNode } from '../vnode'
import { writeAppearance } from './appearance'
import { writeAttributes, writeProperties, writeScopeAttributes } from './attributes'
import { afterPatch, beforeInsertHooks } from './commit'
import { bindDirectives, runInsertedHooks, unbindDirectives, updateDirectives } from './directives'
import { removeListeners, writeListeners } from './listeners'
import { attachReactRefs, detachReactRefs, writeTemplateRef } from './refs'
import { startEnter } from './transitions'
import type { RenderNode, ResolvedData, View } from './tree'

/** React treats the children of these elements as a value, so their text is written as a property. */
export const hasRawText = ({ tag, children }: VNode): boolean =>
  tag === 'textarea' || (tag === 'option' && !children?.some((child) => child.tag))

/** A null value also clears a declaration that a script has set on the element. */
function resolveStyle(staticStyle: unknown, style: unknown): ResolvedData['style'] {
  const declarations: Untyped = styles(staticStyle, style)
  for (const object of [style].flat() as Untyped[]) {
    for (const name in object) if (object[name] === null) declarations[toCamelCase(name)] ??= ''
  }
  return declarations
}

/** Must run in the tracked render, because a class or style object may be reactive. */
export function resolveData(vnode: VNode): ResolvedData {
  const { staticClass, class: classes, staticStyle, style, attrs, domProps } = vnode.data ?? {}
  const text = hasRawText(vnode) && vnode.children?.map((child) => (child.isComment ? '' : child.text)).join('')
  return {
    staticClass: staticClass ?? undefined,
    dynamicClass: classes == null ? undefined : classNames(classes),
    style: staticStyle || style ? resolveStyle(staticStyle, style) : undefined,
    attrs: attrs && { ...attrs },
    domProps: text ? { textContent: text, ...domProps } : domProps && { ...domProps },
  }
}

function writeData(node: RenderNode): void {
  if (node.elm.nodeType === Node.ELEMENT_NODE) {
    writeAttributes(node)
    writeAppearance(node)
    writeProperties(node)
  }
  writeListeners(node)
  node.written = node.resolved
}

/** A library may have moved the previous root element, for example to the body. The new one takes that position. */
function takePosition(view: View, element: ChildNode): void {
  const previous = view.replacedElement
  view.replacedElement = undefined
  if (!previous || previous === element) return
  if (!previous.parentNode) element.remove()
  else if (previous.parentNode !== element.parentNode || previous.parentNode === document.body) previous.after(element)
}

function initializeElement(node: RenderNode, isFirst: boolean): void {
  const { vnode, elm } = node
  if (!vnode.tag) {
    if (vnode.text) elm.data = vnode.text
    return
  }
  if (elm.nodeType === Node.ELEMENT_NODE) writeScopeAttributes(node)
  writeData(node)
  if (!vnode.data) return
  const { directives, hook, transition, show } = vnode.data
  writeTemplateRef(node, vnode, true)
  attachReactRefs(node)
  if (transition && !show) startEnter(vnode, transition, !isFirst)
  if (directives) beforeInsertHooks(() => bindDirectives(node))
  if (isFirst) hook?.create?.(vnode, vnode)
  if (!directives && !(isFirst && hook?.insert)) return
  afterCommit(() => {
    if (node.isDestroyed) return
    if (isFirst) hook?.insert?.(node.vnode)
    runInsertedHooks(node)
  })
}

export function releaseElement(node: RenderNode): void {
  writeTemplateRef(node, node.vnode, false)
  detachReactRefs(node)
  unbindDirectives(node)
  removeListeners(node)
  node.written = undefined
}

/** Makes `element` the DOM node of `first`, and of the components whose root it is. */
export function attachElement(first: RenderNode, element: ChildNode, isFirstInsertion = false): void {
  if (first.isDestroyed || (first.elm === element && !isFirstInsertion)) return
  first.writtenClass = first.writtenStyle = undefined
  untracked(() => {
    for (let node: RenderNode | undefined = first; node; node = node.placeholder) {
      if (node.view.root === node) takePosition(node.view, element)
    }
    for (let node: RenderNode | undefined = first; node; node = node.placeholder) {
      const isFirst = !node.elm || (isFirstInsertion && node === first)
      if (node.elm) releaseElement(node)
      node.elm = node.vnode.elm = element
      if (node.view.root === node) setRootElement(node.view.owner, element)
      initializeElement(node, isFirst)
    }
  })
}

export function updateElement(node: RenderNode, oldVnode: VNode): void {
  const { vnode, elm } = node
  if (!vnode.tag) {
    if (vnode.text !== oldVnode.text) elm.data = vnode.text
    return
  }
  writeData(node)
  if (!vnode.data) return
  if (vnode.data.ref !== oldVnode.data?.ref) {
    writeTemplateRef(node, oldVnode, false)
    writeTemplateRef(node, vnode, true)
  }
  updateDirectives(node, oldVnode)
  const { hook, react } = vnode.data
  hook?.update?.(oldVnode, vnode)
  if (hook?.postpatch) afterPatch(() => hook.postpatch(oldVnode, vnode))
  if (react || node.attachedRefs) afterPatch(() => attachReactRefs(node))
}
