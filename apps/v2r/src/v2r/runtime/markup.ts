/** Conversions for values that React renders differently from Vue. */
import { isValidElement, type CSSProperties, type ReactNode } from 'react'
import { toCamelCase } from './names'
import { isPlainObject, isRef } from './reactive'

/** Converts `value` to text: objects and arrays become JSON, null and undefined become '', and booleans are printed. */
export function display(value: unknown): string {
  if (value == null) return ''
  if (!Array.isArray(value) && !(isPlainObject(value) && value.toString === Object.prototype.toString)) {
    return String(value)
  }
  return JSON.stringify(value, (_, item) => (isRef(item) ? item.value : item), 2)
}

/** Whether `value` sets a boolean attribute. `''` and `0` do. */
export const present = (value: unknown): boolean => value != null && value !== false

/** Converts `value` to an attribute string. Null, undefined and false omit the attribute. */
export const attribute = (value: unknown): Untyped => (present(value) ? String(value) : undefined)

/** `v-for`: calls `render` for each item of an iterable, value of an object, or integer from 1 to `source`. */
export function each<T>(source: readonly T[], render: (item: T, index: number) => ReactNode): ReactNode[]
export function each(source: Untyped, render: (item: Untyped, key: Untyped, index: number) => ReactNode): ReactNode[]
export function each(source: Untyped, render: Listener): ReactNode[] {
  let nodes: ReactNode[] = []
  // React converts a key to a string, which is the same for all objects.
  const renderItem: Listener = (item, ...rest) => {
    const node = render(item, ...rest)
    return node?.key === '[object Object]' ? copyWithKey(node, toKey(item)) : node
  }
  if (typeof source === 'number') nodes = Array.from({ length: source }, (_, index) => render(index + 1, index))
  else if (source?.[Symbol.iterator]) nodes = Array.from(source, (item, index) => renderItem(item, index))
  else if (source) nodes = Object.keys(source).map((key, index) => renderItem(source[key], key, index))
  return ensureUniqueKeys(nodes)
}

const objectKeys = new WeakMap<object, string>()
let objectKeyCount = 0

/** Returns a key that compares an object by identity. A primitive `value` is returned unchanged. */
export function toKey(value: Untyped): Untyped {
  if (typeof value !== 'object' || !value) return value
  if (!objectKeys.has(value)) objectKeys.set(value, `object ${++objectKeyCount}`)
  return objectKeys.get(value)
}

/** Unlike `cloneElement`, this preserves the getters that `toVNode` added. */
export const copyWithKey = (node: object, key: string): Untyped => Object.create(node, { key: { value: key } })

/** Makes missing and duplicate keys unique, because React leaves stale rows in the DOM when keys repeat. */
export function ensureUniqueKeys(nodes: ReactNode[]): ReactNode[] {
  const counts = new Map<unknown, number>()
  return nodes.map((node) => {
    if (!isValidElement(node)) return node
    const count = counts.get(node.key) ?? 0
    counts.set(node.key, count + 1)
    return count || node.key === null ? copyWithKey(node, `${node.key}#${count}`) : node
  })
}

/** Joins strings, arrays, and the keys of objects whose values are truthy. */
export function classNames(...values: unknown[]): string {
  const names = values.flatMap((value: Untyped): string[] => {
    if (Array.isArray(value)) return [classNames(...value)]
    if (typeof value === 'object' && value) return Object.keys(value).filter((name) => value[name])
    return typeof value === 'string' ? [value] : []
  })
  return names.filter(Boolean).join(' ')
}

/** Merges style objects, arrays and CSS strings. No unit is appended to numbers. */
export function styles(...values: unknown[]): CSSProperties {
  const merged: Record<string, string> = {}
  for (const value of values.flat(Infinity)) {
    const declarations =
      typeof value === 'string'
        ? value.split(/;(?![^(]*\))/).map((declaration) => declaration.split(/:(.+)/s).map((part) => part.trim()))
        : Object.entries(value || {})
    for (const [name, styleValue] of declarations) {
      const key = name.startsWith('--') ? name : toCamelCase(name)
      if (styleValue == null) delete merged[key]
      else merged[key] = String(Array.isArray(styleValue) ? styleValue.at(-1) : styleValue)
    }
  }
  return merged
}
