/** Writes a node's attributes, DOM properties and scoped-style attributes. */
import { boundValues, setAttribute } from '../../element'
import { cast } from '../../fields'
import type { Table } from '../types'
import { isOpaque, type RenderNode } from './tree'

export function writeAttributes({ elm, vnode, resolved: { attrs }, written }: RenderNode): void {
  const previous = written?.attrs
  if (!attrs && !previous) return
  if (vnode.componentOptions && (isOpaque(vnode) || vnode.componentOptions.Ctor.options.inheritAttrs === false)) return
  for (const name in attrs) {
    if (attrs[name] === previous?.[name]) continue
    if (vnode.data?.pre) elm.setAttribute(name, attrs[name])
    else setAttribute(elm, name, attrs[name])
  }
  for (const name in previous) if (!attrs || !(name in attrs)) elm.removeAttribute(name)
}

/** While the user types, text that equals `value` under the modifiers of `v-model` is kept. */
function writeValue(field: Untyped, value: unknown): void {
  field._value = value
  boundValues.set(field, value)
  const text = String(value ?? '')
  if (field.composing || (field.value === text && field.tagName !== 'OPTION')) return
  const modifiers = field === document.activeElement ? field._vModifiers : undefined
  if (!modifiers || cast(field.value, modifiers) !== cast(text, modifiers)) field.value = text
}

export function writeProperties({ elm, resolved: { domProps }, written }: RenderNode): void {
  const previous: Table | undefined = written?.domProps
  for (const name in previous) if (!domProps || !(name in domProps)) elm[name] = ''
  for (const name in domProps) {
    if (name === 'value' && elm.tagName !== 'PROGRESS') writeValue(elm, domProps.value)
    // `Reflect.set` ignores a read-only property.
    else if (domProps[name] !== previous?.[name]) Reflect.set(elm, name, domProps[name])
  }
}

/** Slot content also gets the scope of the component that renders the slot. */
export function writeScopeAttributes({ elm, vnode, view }: RenderNode): void {
  const ownScope = vnode.fnScopeId ?? vnode.context?.$options._scopeId
  const hostScope = view.root && view.owner !== vnode.fnContext && view.owner.$options._scopeId
  if (ownScope) elm.setAttribute(ownScope, '')
  if (hostScope && hostScope !== ownScope && !vnode.fnScopeId) elm.setAttribute(hostScope, '')
  for (const name of vnode.data?.react?.scopeAttributes ?? []) elm.setAttribute(name, '')
}
