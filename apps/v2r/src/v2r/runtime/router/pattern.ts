/** Path patterns: `/user/:id`, `:id(\d+)`, `:tab?`, `:rest*`, `:rest+`, `(a|b)` and `*`. */
import { decodeComponent } from './query'
import type { Dictionary, PatternOptions } from './types'

export interface Parameter {
  name: string
  /** The `/` or `.` that precedes the value. */
  prefix: string
  source: string
  optional: boolean
  repeats: boolean
  wildcard: boolean
  /** The segment continues after the parameter, so the prefix is kept when the value is absent. */
  keepsPrefix: boolean
}

const TOKEN =
  /\\(?<escaped>.)|(?<prefix>[/.])?(?:(?=:\w|\([^)])(?::(?<name>\w+))?(?:\((?<source>(?:\\.|[^\\()])+)\))?(?<count>[?*+])?|(?<star>\*))/g
const FIRST_UNNAMED = 'pathMatch'
const escapeRegExp = (text: string) => text.replace(/[$()*+./?[\\\]^{|}]/g, '\\$&')
const parseCache = new Map<string, (string | Parameter)[]>()

function parsePattern(pattern: string): (string | Parameter)[] {
  let parts = parseCache.get(pattern)
  if (parts) return parts
  parseCache.set(pattern, (parts = []))
  let position = 0
  let unnamedCount = 0
  for (const match of pattern.matchAll(TOKEN)) {
    const { escaped, prefix = '', name, source, count, star } = match.groups!
    if (!(escaped || name || source || star)) continue
    parts.push(pattern.slice(position, match.index))
    position = match.index + match[0].length
    parts.push(
      escaped ?? {
        name: name ?? (unnamedCount++ ? String(unnamedCount - 1) : FIRST_UNNAMED),
        prefix,
        source: source?.replace(/(?<!\\)\$/g, '\\$') ?? (star ? '.*' : `[^${prefix || '/'}]+?`),
        optional: count === '?' || count === '*',
        repeats: count === '+' || count === '*',
        wildcard: !!star,
        keepsPrefix: !!prefix && position < pattern.length && pattern[position] !== prefix,
      },
    )
  }
  parts.push(pattern.slice(position))
  return parts
}

export function getParameters(pattern: string): Parameter[] {
  return parsePattern(pattern).filter((part) => typeof part !== 'string')
}

function toRegExpSource({ prefix, source, optional, repeats, keepsPrefix }: Parameter): string {
  const escapedPrefix = escapeRegExp(prefix)
  const value = repeats ? `((?:${source})(?:${escapedPrefix}(?:${source}))*)` : `(${source})`
  if (!optional) return escapedPrefix + value
  return keepsPrefix ? `${escapedPrefix}${value}?` : `(?:${escapedPrefix}${value})?`
}

export function compilePattern(pattern: string, { sensitive, strict, end = true }: PatternOptions): RegExp {
  let source = parsePattern(pattern)
    .map((part) => (typeof part === 'string' ? escapeRegExp(part) : toRegExpSource(part)))
    .join('')
  if (!strict) source = `${source.replace(/\\\/$/, '')}(?:/$)?`
  const boundary = end ? '$' : source.endsWith('/') ? '' : '(?=/|$)'
  return new RegExp(`^${source}${boundary}`, sensitive ? '' : 'i')
}

export function readParams(pattern: string, match: RegExpMatchArray): Dictionary {
  const values = match.slice(1).map((value) => value && decodeComponent(value))
  return Object.fromEntries(getParameters(pattern).map(({ name }, index) => [name, values[index]]))
}

function formatParameter(parameter: Parameter, value: unknown): string | undefined {
  const values = value == null ? [] : [value].flat()
  if (Array.isArray(value) && !parameter.repeats) return undefined
  if (!values.length) return parameter.optional ? (parameter.keepsPrefix ? parameter.prefix : '') : undefined
  const reserved = parameter.wildcard ? /[?#]/g : /[/?#]/g
  const texts = values.map((item) => encodeURI(String(item)).replace(reserved, encodeURIComponent))
  const allowed = new RegExp(`^(?:${parameter.source})$`, 'i')
  return texts.every((text) => allowed.test(text)) ? parameter.prefix + texts.join(parameter.prefix || '/') : undefined
}

/** Returns `pattern` with `params` substituted, or '' if a value is missing or does not match. */
export function fillParams(pattern: string, params?: Dictionary): string {
  const getParamValue = (name: string) => params?.[name] ?? (name === FIRST_UNNAMED ? params?.[0] : undefined)
  const texts = parsePattern(pattern).map((part) =>
    typeof part === 'string' ? part : formatParameter(part, getParamValue(part.name)),
  )
  return texts.includes(undefined) ? '' : texts.join('')
}

/** Converts `pattern` to the closest equivalent in React Router's syntax, which has no regular expressions. */
export function toReactRouterPattern(pattern: string): string {
  const segments = parsePattern(pattern).map((part) => {
    if (typeof part === 'string') return part
    return part.prefix + (part.wildcard ? '*' : `:${part.name}${part.optional ? '?' : ''}`)
  })
  return segments.join('') || '/'
}
