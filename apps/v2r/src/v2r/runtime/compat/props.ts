/** Separates a component's props from its attributes, and applies defaults and Boolean casting. */
import { toKebabCase } from '../names'
import { makeReactive } from '../reactive'
import type { Instance, Table, VNodeData } from './types'

/** Types are compared by name, because they may come from another window. */
const findTypeIndex = (type: Untyped, name: string): number =>
  Array.isArray(type) ? type.findIndex((item) => item?.name === name) : type?.name === name ? 0 : -1

/** Returns the values in `data` of the `declared` props, and removes them from `data.attrs`. */
export function extractProps({ attrs, props }: VNodeData, declared: Table | undefined): Table | undefined {
  if (!declared) return undefined
  const propsData: Table = {}
  const takeProp = (source: Table | undefined, key: string, name: string) => {
    if (!source || !Object.hasOwn(source, key)) return false
    propsData[name] = source[key]
    return source !== attrs || delete source[key]
  }
  if (!attrs && !props) return propsData
  for (const name in declared) {
    const kebabName = toKebabCase(name)
    if (takeProp(props, name, name) || takeProp(props, kebabName, name)) continue
    if (!takeProp(attrs, name, name)) takeProp(attrs, kebabName, name)
  }
  return propsData
}

function getDefaultValue(name: string, prop: Table, vm: Instance | undefined): unknown {
  // A function is the default value itself, not its factory, if `Function` is the first of the types.
  if (typeof prop.default !== 'function' || findTypeIndex(prop.type, 'Function') === 0)
    return makeReactive(prop.default)
  // While the prop stays absent, its default keeps its identity, so that watchers do not run.
  const previousValue = vm?.$options.propsData?.[name] === undefined ? vm?._props[name] : undefined
  return previousValue === undefined ? makeReactive(prop.default.call(vm)) : previousValue
}

export function resolveProp(name: string, declared: Table, propsData: Table, vm?: Instance): unknown {
  const prop = declared[name]
  const value = propsData[name]
  if (value === undefined) {
    if (Object.hasOwn(prop, 'default')) return getDefaultValue(name, prop, vm)
    return findTypeIndex(prop.type, 'Boolean') < 0 || Object.hasOwn(propsData, name) ? undefined : false
  }
  if (typeof value !== 'string' || (value !== '' && value !== toKebabCase(name))) return value
  const [booleanIndex, stringIndex] = [findTypeIndex(prop.type, 'Boolean'), findTypeIndex(prop.type, 'String')]
  return booleanIndex >= 0 && (stringIndex < 0 || booleanIndex < stringIndex) ? true : value
}
