// Markup and computed styles, for pages without a component library.
import type { Frame } from '../core/protocol.ts'
import type { StyledElement } from '../widgets/scan.ts'
import { describeStyles, readBodyTextStyles } from './computedStyles.ts'
import { describeMarkup } from './markup.ts'

const MAX_STYLED_ELEMENTS = 1500

export interface Observation {
  frame: Frame
  /** For some channels of `frame`, the element of each line. */
  owners: Record<string, (Element | null)[]>
}

export function captureDomSnapshot(elements: StyledElement[]): Observation {
  const bodyStyles = readBodyTextStyles()
  const frame: Record<'markup' | 'styles', string[]> = { markup: [], styles: [] }
  const owners: Observation['owners'] = { markup: [], styles: [] }
  const addLines = (channel: keyof typeof frame, lines: string[], owner: Element) => {
    frame[channel].push(...lines)
    owners[channel].push(...lines.map(() => owner))
  }
  for (const [index, styled] of elements.entries()) {
    addLines('markup', describeMarkup(styled.element), styled.element)
    if (index < MAX_STYLED_ELEMENTS) addLines('styles', describeStyles(styled, bodyStyles), styled.element)
  }
  return { frame, owners }
}
