// Compares an observed frame with the recorded one.
import channels from '../channels.json' with { type: 'json' }
import type { Frame, Line } from '../core/protocol.ts'
import { isSemantic } from '../core/settings.ts'
import { log } from '../core/stepLog.ts'
import { removeWhitespace } from '../core/text.ts'
import { isSameStyle } from '../styles/equality.ts'

const CHANNELS: Partial<Record<string, { description: string; comparison?: string }>> = channels
const SIDE_EFFECT_CHANNELS = ['requests', 'effects', 'notices']

/** A null line of `expected` matches any text. */
function isSameText(expected: Line[], actual: Line[], ignoresWhitespace: boolean): boolean {
  const joinLines = (lines: Line[]) =>
    ignoresWhitespace ? removeWhitespace(lines.join('')) : lines.map((line) => `${line}\n`).join('')
  const segments: string[][] = [[]]
  for (const line of expected) {
    if (line === null) segments.push([])
    else segments.at(-1)!.push(line)
  }
  const [prefix, ...laterSegments] = segments.map(joinLines)
  const text = joinLines(actual)
  if (!laterSegments.length) return text === prefix
  if (!text.startsWith(prefix)) return false
  let offset = prefix.length
  for (const segment of laterSegments) {
    const index = text.indexOf(segment, offset)
    if (index < 0) return false
    offset = index + segment.length
  }
  return text.endsWith(laterSegments.at(-1)!)
}

function isChannelEqual(channel: string, expected: Line[], actual: Line[], isAway: boolean): boolean {
  // Messages contain minified names, and an error that the target no longer throws is no regression.
  if (channel === 'errors') return expected.length > 0 || actual.length === 0
  // Libraries move the focus differently, so only a move that the app made is required.
  if (channel === 'focus' && isSemantic && !expected.length) return true
  // Another page may not be migrated yet. There, only an additional side effect can come from this page.
  if (isAway && !log.startedOnPage && SIDE_EFFECT_CHANNELS.includes(channel)) {
    return actual.every((line) => expected.includes(line) || expected.includes(null))
  }
  if (channel === 'styles') {
    return expected.length === actual.length && expected.every((line, index) => isSameStyle(line, actual[index]))
  }
  const comparison = CHANNELS[channel]?.comparison
  if (comparison === 'subset') {
    return expected.every(
      (line) => line === null || actual.includes(line) || actual.some((other) => isSameStyle(line, other)),
    )
  }
  if (comparison === 'assertions') return isAway || expected.every((line, index) => line === actual[index])
  // Two libraries break and space the same words differently. What the page sends or stores must be exact.
  return isSameText(expected, actual, isSemantic && comparison === 'text')
}

export function listDifferingChannels(expected: Frame, actual: Frame, isAway: boolean): string[] {
  return Object.keys({ ...actual, ...expected }).filter(
    (channel) => !isChannelEqual(channel, expected[channel] ?? [], actual[channel] ?? [], isAway),
  )
}
