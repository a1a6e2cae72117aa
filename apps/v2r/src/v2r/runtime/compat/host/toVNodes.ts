/** Converts React content to vnodes, so that a hosted parent can inspect and clone its children. */
import { isValidElement, Fragment, type ReactElement } from 'react'
import { createDynamicElement, Dynamic } from '../../Dynamic'
import { display } from '../../markup'
import { isListenerName } from '../../names'
import { getElementRef, mergeRefs } from '../../refs'
import { renderState } from '../../rendering'
import { getAttributes, isScopeAttribute } from '../../root'
import { sanitizeContent } from '../../shield'
import { createElement } from '../createElement'
import type { ReactData } from '../renderer/tree'
import type { Table, VNodeData } from '../types'
import { createEmptyVNode, createTextVNode, VNode } from '../vnode'
import { HOSTED, type HostedDefinition } from './definition'
import { createOpaqueVNode } from './opaque'

/** `each` and `flattenNodes` make up keys for React, which a library must not take for the app's. */
const GENERATED_KEY = /^(null#\d+|(\.\d+)+)$/

const getKey = ({ key }: ReactElement) => (key === null || GENERATED_KEY.test(key) ? undefined : key)

/** React 19 passes `ref` as a prop. React 18 logs a warning if that prop is read. */
function omitRef(props: Table): Table {
  if (!Object.prototype.propertyIsEnumerable.call(props, 'ref')) return props
  const { ref: _ref, ...otherProps } = props
  return otherProps
}

/** Moves the directives among the parts of `ref` to `data`, where libraries read them. Returns the other parts. */
function extractDirectives(ref: unknown, data: VNodeData): { elementRef?: Listener; owner?: Untyped } {
  if (!ref) return {}
  const parts: Untyped[] = mergeRefs(ref).parts!
  const directives = parts.flatMap((part) => part.directive ?? [])
  if (directives.length) {
    data.directives = directives.map(({ binding }, index) =>
      typeof binding.name === 'string' ? binding : { ...binding, name: `directive-${index}` },
    )
  }
  return { elementRef: mergeRefs(...parts.filter((part) => !part.directive)), owner: directives[0]?.owner }
}

function createElementVNode(element: ReactElement<Table>, context: Untyped, isInSvg: boolean): VNode {
  const { children, className, ...props } = omitRef(element.props)
  const data: VNodeData = { key: getKey(element), staticClass: className }
  const { elementRef, owner = context } = extractDirectives(getElementRef(element), data)
  data.react = { props, elementRef } satisfies ReactData
  const tag = element.type as string
  const isSvg = isInSvg || tag === 'svg'
  const childVNodes = appendVNodes([], children, context, isSvg && tag !== 'foreignObject')
  const vnode = new VNode(tag, data, childVNodes, undefined, undefined, owner)
  if (isSvg) vnode.ns = 'svg'
  return vnode
}

function appendText(vnodes: VNode[], text: string): void {
  const last = vnodes.at(-1)
  if (last && !last.tag && !last.isComment) vnodes[vnodes.length - 1] = createTextVNode(last.text + text)
  else if (text) vnodes.push(createTextVNode(text))
}

function appendVNodes(vnodes: VNode[], content: Untyped, context: Untyped, isInSvg = false): VNode[] {
  if (content === undefined || typeof content === 'function') return vnodes
  // A false condition keeps its position, as `v-if` does.
  if (content === null || typeof content === 'boolean') vnodes.push(createEmptyVNode())
  else if (Array.isArray(content)) for (const item of content) appendVNodes(vnodes, item, context, isInSvg)
  else if (content instanceof VNode) vnodes.push(content)
  else if (!content.$$typeof) appendText(vnodes, display(content))
  else if (!isValidElement<Table>(content)) vnodes.push(createOpaqueVNode(content, undefined, context))
  else {
    const { type, props } = content as ReactElement<Table, Untyped>
    const [key, ref] = [getKey(content), getElementRef(content)]
    if (type === Fragment) appendVNodes(vnodes, props.children, context, isInSvg)
    else if (typeof type === 'string') vnodes.push(createElementVNode(content, context, isInSvg))
    else if (type[HOSTED]) vnodes.push(...createHostedVNodes(type[HOSTED], props, key, ref, context))
    else if (type === Dynamic) vnodes.push(...toVNodes(createDynamicElement({ ...props, key }, ref), context))
    else vnodes.push(createOpaqueVNode(content, key, context))
  }
  return vnodes
}

export function toVNodes(content: unknown, context: Untyped): VNode[] {
  return appendVNodes([], sanitizeContent(content, context), context)
}

function createScopedSlot(slot: Listener, context: Untyped): Listener {
  const scopedSlot: Listener = (...args) => {
    const outerModel = renderState.model
    renderState.model = context
    try {
      return toVNodes(slot(...args), context)
    } finally {
      renderState.model = outerModel
    }
  }
  // A slot with no parameter is also in `$slots`.
  return Object.assign(scopedSlot, { proxy: slot.length === 0 })
}

/** Adds the scoped slots to `data`, and returns the content of the other slots as children. */
function convertSlots({ children, slots }: Table, data: VNodeData, context: Untyped): VNode[] | undefined {
  const vnodes: VNode[] = []
  for (const [name, slot] of Object.entries<Untyped>({ default: children, ...slots })) {
    if (typeof slot === 'function') (data.scopedSlots ??= {})[name] = createScopedSlot(slot, context)
    else if (name === 'default') vnodes.push(...toVNodes(slot, context))
    else for (const vnode of toVNodes(slot, context)) vnodes.push(assignSlot(vnode, name, context))
  }
  return vnodes.length ? vnodes : undefined
}

/** A child fills a named slot only if it has the context of its parent's vnode. */
function assignSlot(vnode: VNode, slot: string, context: Untyped): VNode {
  if (!vnode.tag || (vnode.context !== context && vnode.fnContext !== context))
    return new VNode('template', { slot }, [vnode], undefined, undefined, context)
  vnode.data = { ...vnode.data, slot }
  return vnode
}

/** The elements that a functional component renders belong to the template that uses it. */
function addScopeAttributes(vnodes: VNode[] | undefined, scopeAttributes: string[]): void {
  for (const vnode of vnodes ?? []) {
    if (!vnode.tag || vnode.data?.react) continue
    vnode.data = { ...vnode.data, react: { scopeAttributes } }
    addScopeAttributes(vnode.children, scopeAttributes)
  }
}

/** A functional component may drop its data or return its child, so `react` is merged into its result. */
function addReactData(vnode: VNode, react: ReactData): void {
  const own: ReactData | undefined = vnode.data?.react
  if (react.scopeAttributes!.length) addScopeAttributes(vnode.children, react.scopeAttributes!)
  const merged = own && {
    ...own,
    elementRef: mergeRefs(own.elementRef, react.elementRef),
    instanceRef: mergeRefs(own.instanceRef, react.instanceRef),
    scopeAttributes: [...(own.scopeAttributes ?? []), ...react.scopeAttributes!],
  }
  vnode.data = { ...vnode.data, react: merged ?? react }
}

/** Returns the vnode of a hosted component with these JSX `props`. A functional component may give several. */
export function createHostedVNodes(
  definition: HostedDefinition,
  props: Table,
  key: string | undefined,
  ref: unknown,
  context: Untyped,
): VNode[] {
  const data: VNodeData = { key, attrs: getAttributes(omitRef(props)) }
  const scopeAttributes: string[] = []
  for (const name in props) {
    if (isScopeAttribute(name)) scopeAttributes.push(name)
    else if (isListenerName(name) && typeof props[name] === 'function')
      for (const event of definition.getEventNames(name)) (data.on ??= {})[event] = props[name]
  }
  const { className, style, boundValue, rootRef } = props
  if (className) data.staticClass = className
  if (style) data.style = style
  if (boundValue) data.model = { value: boundValue.value, callback: boundValue.set, expression: '' }
  const { elementRef, owner = context } = extractDirectives(rootRef, data)
  const children = convertSlots(props, data, owner)
  const vnodes: VNode[] = [createElement(owner, definition.resolveSource(), data, children)].flat()
  const [first] = vnodes.filter(({ tag }) => tag)
  if (!first) return vnodes
  if (first.componentOptions) first.componentOptions.tag ??= definition.tag
  addReactData(first, { elementRef, instanceRef: ref ? mergeRefs(ref) : undefined, scopeAttributes })
  return vnodes
}
