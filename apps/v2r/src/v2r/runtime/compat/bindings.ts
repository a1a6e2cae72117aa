/** The render helpers that merge `v-bind` and `v-on` objects into vnode data, and match key modifiers. */
import { config } from '../errors'
import { toCamelCase, toKebabCase } from '../names'
import { isPlainObject } from '../reactive'
import { copyMembers } from './mergeStrategies'
import type { Table, VNodeData } from './types'

const RESERVED_ATTRIBUTES = new Set(['class', 'style', 'key', 'ref', 'slot', 'slot-scope', 'is'])
/** For each attribute that gives only the initial state, the tags on which the property must be bound instead. */
const PROPERTY_TAGS = new Map([
  ['value', ['input', 'textarea', 'option', 'select', 'progress']],
  ['selected', ['option']],
  ['checked', ['input']],
  ['muted', ['video']],
])

export const mustUseProp = (tag: string, type: string | undefined, attribute: string): boolean =>
  Boolean(PROPERTY_TAGS.get(attribute)?.includes(tag)) && !(attribute === 'value' && type === 'button')

/** `v-bind="source"`. A binding that is already in `data` has precedence. */
export function bindObjectProps(data: VNodeData, tag: string, source: Untyped, asProp?: boolean, isSync?: boolean) {
  if (typeof source !== 'object' || !source) return data
  const values: Table = Array.isArray(source) ? source.reduce(copyMembers, {}) : source
  for (const key in values) {
    const group = asProp || mustUseProp(tag, data.attrs?.type, key) ? 'domProps' : 'attrs'
    const target = RESERVED_ATTRIBUTES.has(key) ? data : (data[group] ??= {})
    if (toCamelCase(key) in target || toKebabCase(key) in target) continue
    target[key] = values[key]
    if (isSync) (data.on ??= {})[`update:${key}`] = (value: unknown) => (values[key] = value)
  }
  return data
}

/** `v-on="listeners"`. */
export function bindObjectListeners(data: VNodeData, listeners: unknown): VNodeData {
  if (!isPlainObject(listeners)) return data
  const on: Table = (data.on = { ...data.on })
  for (const event in listeners) on[event] = on[event] ? [on[event], listeners[event]].flat() : listeners[event]
  return data
}

/** `:[name]` and `@[name]`. `pairs` alternates names and values, and a null name removes the binding. */
export function bindDynamicKeys(target: Table, pairs: unknown[]): Table {
  for (let index = 0; index < pairs.length; index += 2) {
    const name = pairs[index]
    if (typeof name === 'string' && name) target[name] = pairs[index + 1]
  }
  return target
}

/** Returns true if a keyboard event does not match the modifier `alias`. The parameter order is the compiler's. */
export function isOtherKey(keyCode: number, alias: string, aliasCodes: Untyped, key?: string, aliasKeys?: Untyped) {
  const customCodes = config.keyCodes[alias]
  if (aliasKeys && key && !customCodes) return ![aliasKeys].flat().includes(key)
  if (customCodes || aliasCodes) return ![customCodes || aliasCodes].flat().includes(keyCode)
  return key ? toKebabCase(key) !== alias : keyCode === undefined
}
