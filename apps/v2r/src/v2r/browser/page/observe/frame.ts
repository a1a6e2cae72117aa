// Assembles the frame of a step: the lines of every channel in channels.json.
import { canonicalizeText, canonicalizeUrl } from '../content/canonical.ts'
import { maskTypedSecrets } from '../content/masking.ts'
import { queryVisible } from '../core/dom.ts'
import type { Frame, Line } from '../core/protocol.ts'
import { isSemantic } from '../core/settings.ts'
import { log } from '../core/stepLog.ts'
import { frameHistory, step } from '../core/stepState.ts'
import { decodeSafely } from '../core/text.ts'
import { readStorage } from '../effects/storage.ts'
import { describeScroll } from '../layout/scrollers.ts'
import { checkUsability } from '../usability/check.ts'
import { recordUsability } from '../usability/record.ts'
import type { PageView } from '../widgets/scan.ts'
import { getVisibleText } from '../widgets/values.ts'
import { describeAuthored } from './authored.ts'
import { captureDomSnapshot, type Observation } from './domSnapshot.ts'
import { describeFocus } from './focus.ts'

/** Writes keep their order. Reads are sorted, because their order is not behaviour. */
function describeRequests(): string[] {
  const isRead = (request: string) => request.startsWith('GET ')
  return [...log.requests.filter((request) => !isRead(request)), ...log.requests.filter(isRead).sort()]
}

function describeStorage(): string[] {
  const lines = Object.entries(readStorage()).flatMap(([area, items]) =>
    Object.entries(items).map(([name, value]) => `${area} ${name} = ${canonicalizeText(decodeSafely(value), name)}`),
  )
  return lines.filter((line) => !line.includes('react-router-')).sort()
}

function describeTransientLines(view: PageView): string[] {
  const finalLines = new Set(view.lines)
  return [...new Set(log.transientLines)].filter((line) => !finalLines.has(line) && !step.previousLines.has(line))
}

/** Reads only the tooltip of a hovered control. Those that the pointer opens on its way depend on the layout. */
function describeTooltips(): string[] {
  const visibleTooltips = queryVisible(document, step.control?.rule.tooltip)
  // Another one may still be open, such as that of a focused slider.
  const newTooltips = visibleTooltips.filter((tooltip) => !step.openTooltips?.includes(tooltip))
  const tooltips = newTooltips.length ? newTooltips : visibleTooltips
  return tooltips.map((tooltip) => `tooltip "${getVisibleText(tooltip)}"`).sort()
}

function observeAppearance(view: PageView): Observation {
  if (!isSemantic) return captureDomSnapshot(view.elements)
  if (step.expected) {
    return { frame: { usability: checkUsability(view, frameHistory.expected.usability ?? []) }, owners: {} }
  }
  const { lines, owners } = recordUsability(view)
  return { frame: { usability: lines }, owners: { usability: owners } }
}

const sanitizeLine = (line: Line): Line => line && maskTypedSecrets(line).toWellFormed()

/** If `isAway`, the URL is another page's, whose content is not observed. */
export function observeFrame(view: PageView, isAway: boolean): Observation {
  const appearance = isAway ? null : observeAppearance(view)
  const frame: Frame = {
    url: [canonicalizeUrl(location.href)],
    errors: [...new Set(log.errors)],
    requests: describeRequests(),
    effects: log.effects,
    // A step that leaves and returns, as a refresh does, may show its notice in between.
    notices: [...log.notices, ...(isAway ? [] : log.noticesElsewhere)].sort(),
    page: isAway ? [] : view.lines,
    meanwhile: isAway ? [] : describeTransientLines(view),
    motion: isAway || !log.startedOnPage ? [] : [...new Set(log.motion)].sort(),
    authored: isSemantic && !isAway ? [...new Set(view.elements.flatMap(describeAuthored))] : [],
    focus: isAway ? [] : describeFocus(view.widgets),
    title: isAway ? [] : [document.title],
    storage: isAway && !log.startedOnPage ? frameHistory.observed.storage : describeStorage(),
    markup: [],
    styles: [],
    usability: [],
    scroll: isAway || step.action.kind === 'scroll' ? [] : describeScroll(),
    popups: isAway ? [] : [...step.popupLines, ...describeTooltips()],
    ...appearance?.frame,
  }
  for (const channel in frame) frame[channel] = (frame[channel] ?? []).map(sanitizeLine)
  return { frame, owners: { page: view.owners, ...appearance?.owners } }
}
