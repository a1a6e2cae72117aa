// Equality of CSS values, within the rounding that tools introduce.
import { getInlineStyle } from '../core/dom.ts'
import type { Line } from '../core/protocol.ts'
import { SIZE_PROPERTIES } from './properties.ts'

const NUMBER = /-?\d*\.?\d+(?:e-?\d+)?/g
const COLOR_CHANNEL_TOLERANCE = 1
const NUMBER_TOLERANCE = 0.011
const MEASURED_SIZE_TOLERANCE = 0.1

/** Minifiers and versions of Sass round colors and lengths differently. */
export function isSameStyle(expected: Line, actual: Line): boolean {
  if (expected === null || expected === actual) return true
  if (actual === null || expected.replace(NUMBER, '') !== actual.replace(NUMBER, '')) return false
  const actualNumbers = actual.match(NUMBER) ?? []
  return [...expected.matchAll(NUMBER)].every((match, index) => {
    const isColorChannel = /rgba?\((\d+, ){0,2}$/.test(expected.slice(0, match.index))
    const tolerance = isColorChannel ? COLOR_CHANNEL_TOLERANCE : NUMBER_TOLERANCE
    return Math.abs(Number(match[0]) - Number(actualNumbers[index])) <= tolerance
  })
}

/** Gives equal values one serialization. `color-mix()` computes to `color(srgb …)`. */
function normalizeStyleValue(value: string): string {
  const toRgb = (_: string, channels: string, alpha?: string) => {
    const rgb = channels.split(' ').map((fraction) => Math.round(Number(fraction) * 255))
    return alpha ? `rgba(${[...rgb, alpha].join(', ')})` : `rgb(${rgb.join(', ')})`
  }
  return value.replace(/^start$/, 'left').replace(/color\(srgb (\S+ \S+ [^\s)]+)(?: \/ ([^)]+))?\)/g, toRgb)
}

/** An inline size in pixels has a wider tolerance, because a script may have measured a library's layout. */
export function isSameStyleValue(element: Element, name: string, expected: string, actual: string): boolean {
  if (isSameStyle(normalizeStyleValue(expected), normalizeStyleValue(actual))) return true
  const isMeasured = SIZE_PROPERTIES.includes(name) && getInlineStyle(element).getPropertyValue(name).endsWith('px')
  const [expectedSize, actualSize] = [parseFloat(expected), parseFloat(actual)]
  return isMeasured && Math.abs(expectedSize - actualSize) <= Math.abs(expectedSize) * MEASURED_SIZE_TOLERANCE
}
