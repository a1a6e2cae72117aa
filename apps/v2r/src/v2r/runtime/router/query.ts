/** Query strings: a repeated key is an array, and a key without `=` is null. */
import type { Dictionary } from './types'

/** Returns `text` unchanged if it has a malformed escape, so that the link still opens. */
export function decodeComponent(text: string): string {
  try {
    return decodeURIComponent(text)
  } catch {
    return text
  }
}

function encodeComponent(value: Untyped): string {
  return encodeURIComponent(value).replace(/[!'()*]|%2C/g, (match) =>
    match === '%2C' ? ',' : `%${match.charCodeAt(0).toString(16)}`,
  )
}

export function parseQuery(search: string): Dictionary {
  const text = search.trim().replace(/^[?#&]/, '')
  const values = new Map<string, (string | null)[]>()
  for (const pair of text ? text.replaceAll('+', ' ').split('&') : []) {
    const [key, ...rest] = pair.split('=').map(decodeComponent)
    values.set(key, [...(values.get(key) ?? []), rest.length ? rest.join('=') : null])
  }
  return Object.fromEntries([...values].map(([key, list]) => [key, list.length > 1 ? list : list[0]]))
}

export function stringifyQuery(query: Dictionary | null): string {
  const pairs = Object.entries(query ?? {}).flatMap(([key, values]) =>
    [values]
      .flat()
      .filter((value) => value !== undefined)
      .map((value) => (value === null ? encodeComponent(key) : `${encodeComponent(key)}=${encodeComponent(value)}`)),
  )
  const text = pairs.join('&')
  return text && `?${text}`
}

/** Converts numbers and booleans to strings, as a reload would. */
export function normalizeQueryValues(query: Dictionary | null | undefined): Dictionary {
  const normalizeValue = (value: unknown) => (value == null || typeof value === 'object' ? value : String(value))
  return Object.fromEntries(
    Object.entries(query ?? {}).map(([key, value]) => [
      key,
      Array.isArray(value) ? value.map(normalizeValue) : normalizeValue(value),
    ]),
  )
}
