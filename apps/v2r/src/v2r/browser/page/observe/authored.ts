// The `authored` channel: where the app's own links lead, which images it shows, and how it highlights text.
import { canonicalizeUrl } from '../content/canonical.ts'
import { getCaption } from '../core/dom.ts'
import { step } from '../core/stepState.ts'
import { isDefaultValue } from '../styles/properties.ts'
import type { StyledElement } from '../widgets/scan.ts'
import { describeAttribute } from './markup.ts'

const HIGHLIGHT_PROPERTIES = ['color', 'backgroundColor', 'fontWeight'] as const

/** A recording lists only what the app's templates set. A replay lists everything, and must include those lines. */
export function describeAuthored({ element, style }: StyledElement): string[] {
  const isRecording = !step.expected
  if (isRecording && !element.hasAttribute('data-v2r-authored')) return []
  if (element.matches('img[src]')) {
    return [`an image with ${describeAttribute(element, element.getAttributeNode('src')!)}`]
  }
  if (element.matches('a[href]')) return [`a link to ${canonicalizeUrl((element as HTMLAnchorElement).href)}`]
  const caption = element.firstElementChild ? '' : getCaption(element)
  if (!caption) return []
  const parentStyle = getComputedStyle(element.parentElement!)
  return HIGHLIGHT_PROPERTIES.filter(
    (name) => !isRecording || (style[name] !== parentStyle[name] && !isDefaultValue(name, style[name])),
  ).map((name) => `"${caption}" has ${name} ${style[name]}`)
}
