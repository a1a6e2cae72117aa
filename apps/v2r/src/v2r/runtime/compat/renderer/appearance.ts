/** Writes the class and style of an element, merged from its own vnode and the vnodes of the components around it. */
import { setStyleProperty } from '../../element'
import { getTransitionClasses, splitClasses } from '../../motion'
import type { Table } from '../types'
import { isOpaque, type RenderNode } from './tree'

const classObservers = new WeakMap<Element, MutationObserver>()
const joinClasses = (left?: string, right?: string) => (left && right ? `${left} ${right}` : left || (right ?? left))

/** React owns the `class` of an opaque element and overwrites it, so the added classes are restored after each write. */
function addClasses(leaf: RenderNode, previous = ''): void {
  const element: Element = leaf.elm
  const restoreClasses = () => {
    const missingNames = splitClasses(leaf.writtenClass ?? '').filter((name) => !element.classList.contains(name))
    if (missingNames.length) element.classList.add(...missingNames)
  }
  if (previous) element.classList.remove(...splitClasses(previous))
  restoreClasses()
  if (classObservers.has(element)) return
  classObservers.set(element, new MutationObserver(restoreClasses))
  classObservers.get(element)!.observe(element, { attributeFilter: ['class'] })
}

function writeClass(leaf: RenderNode, className: string | undefined): void {
  const previous = leaf.writtenClass
  if (className === previous) return
  leaf.writtenClass = className
  if (isOpaque(leaf.vnode)) return addClasses(leaf, previous)
  leaf.elm.setAttribute('class', joinClasses(className, getTransitionClasses(leaf.elm)) ?? '')
}

function writeStyle(leaf: RenderNode, style: Table<string> | undefined): void {
  const previous = leaf.writtenStyle
  leaf.writtenStyle = style
  for (const name in previous) if (style?.[name] === undefined) setStyleProperty(leaf.elm, name, '')
  for (const name in style) if (style[name] !== previous?.[name]) setStyleProperty(leaf.elm, name, style[name])
}

export function writeAppearance(node: RenderNode): void {
  const leaf = node.innermost
  if (leaf.elm?.nodeType !== Node.ELEMENT_NODE) return
  let { staticClass, dynamicClass, style } = leaf.resolved
  for (let outer = leaf.placeholder; outer; outer = outer.placeholder) {
    const { resolved } = outer
    staticClass = joinClasses(staticClass, resolved.staticClass)
    dynamicClass = joinClasses(dynamicClass, resolved.dynamicClass)
    if (resolved.style) style = { ...style, ...resolved.style }
  }
  writeClass(leaf, joinClasses(staticClass, dynamicClass))
  writeStyle(leaf, style)
}
