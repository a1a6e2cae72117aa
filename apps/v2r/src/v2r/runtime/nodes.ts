/** Adds Vue's vnode properties to React elements, for render functions that inspect their slots. */
import { createElement, Fragment, type ReactNode } from 'react'
import { isListenerName, toAttributeName, toEventName, toKebabCase, toSourceName } from './names'
import { getAttributes } from './root'
import { flattenNodes, renderSlot, type Slot } from './slots'
import { createWritableVNode } from './vnodeWrites'

function getListeners(props: Record<string, Untyped>): Record<string, Listener> {
  const listeners = Object.entries(props).filter(([name, value]) => isListenerName(name) && typeof value === 'function')
  return Object.fromEntries(listeners.map(([name, listener]) => [toEventName(name), listener]))
}

/** Returns getters for the vnode properties of an element with this `type` and `props`. */
export function createVNodeGetters(type: Untyped, props: Record<string, Untyped>): Record<string, () => unknown> {
  const isElement = typeof type === 'string'
  const getChildren = () => (typeof props.children === 'function' ? undefined : toVNodes(props.children))
  const getPropsData = () =>
    Object.fromEntries(
      Object.entries(props)
        .filter(([name]) => toAttributeName(name) in getAttributes({ [name]: props[name] }))
        .map(([name, value]) => [toSourceName(name), value]),
    )
  return {
    tag: () => (isElement ? type : `vue-component-${type.name ?? ''}`),
    children: () => (isElement ? getChildren() : undefined),
    data: () => ({
      attrs: getAttributes(props),
      staticClass: props.className,
      style: props.style,
      on: getListeners(props),
    }),
    componentOptions: () =>
      isElement
        ? undefined
        : {
            tag: toKebabCase(type.name ?? ''),
            Ctor: { options: { ...type.Model?.options, name: type.name } },
            propsData: getPropsData(),
            listeners: getListeners(props),
            children: getChildren(),
          },
  }
}

/** Returns a React element that also has vnode properties. Text is wrapped in a fragment to carry them. */
export function toVNode(content: Untyped, key?: string): Untyped {
  if (typeof content !== 'object')
    return addGetters(createElement(Fragment, { key }, content), { text: () => String(content) })
  return 'tag' in content || !content.type
    ? content
    : createWritableVNode(content, createVNodeGetters(content.type, content.props))
}

export function addGetters(base: object, getters: Record<string, () => unknown>): Untyped {
  return Object.create(base, Object.fromEntries(Object.entries(getters).map(([name, get]) => [name, { get }])))
}

/** Adjacent text nodes are merged. Returns undefined if `content` is empty. */
export function toVNodes(content: ReactNode): Untyped[] | undefined {
  const joined: Untyped[] = []
  for (const node of flattenNodes(content)) {
    if (typeof node !== 'object' && joined.length && typeof joined.at(-1) !== 'object')
      joined.push(`${joined.pop()}${node}`)
    else joined.push(node)
  }
  return joined.length ? joined.map((node, index) => toVNode(node, `text ${index}`)) : undefined
}

const vnodesBySlot = new WeakMap<object, Untyped[] | undefined>()

/** Returns the same vnodes for each read of `slot`, so that writes to them are kept. */
export function getSlotVNodes(slot: Slot): Untyped[] | undefined {
  if (typeof slot !== 'object' || !slot) return toVNodes(renderSlot(slot))
  if (!vnodesBySlot.has(slot)) vnodesBySlot.set(slot, toVNodes(renderSlot(slot)))
  return vnodesBySlot.get(slot)?.slice()
}
