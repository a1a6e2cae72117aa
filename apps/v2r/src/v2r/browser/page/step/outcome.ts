// The result of a step, as the driver receives it.
import { listOffers, type Offer } from '../controls/offers.ts'
import { queryVisible } from '../core/dom.ts'
import type { Exchange, Frame } from '../core/protocol.ts'
import { isOnPage } from '../core/route.ts'
import { settings } from '../core/settings.ts'
import { listEnclosingSites } from '../core/sites.ts'
import { log } from '../core/stepLog.ts'
import { frameHistory, step } from '../core/stepState.ts'
import { findContentScroller } from '../layout/scrollers.ts'
import { listDifferingChannels } from '../observe/compare.ts'
import type { Observation } from '../observe/domSnapshot.ts'
import { observeFrame } from '../observe/frame.ts'
import { clock } from '../scheduling/clock.ts'
import { scanPage } from '../widgets/scan.ts'

interface ReplayOutcome {
  obstacle?: string
  away: boolean
  hits: number[]
  unloads?: boolean
  /** In a replay, the channels that differ from the recording. Otherwise, those that changed in this step. */
  frame: Frame
}

interface RecordingOutcome extends ReplayOutcome {
  exchanges: Exchange[]
  thrown: string[]
  unanswered?: boolean
  /** An element with `data-v2r-hidden` is visible. */
  unhidden: boolean
  blank: boolean
  offers?: Offer[]
  can_scroll?: boolean
  /** The milliseconds until each pending timer is due. */
  timers: number[]
  /** By channel, the template site of each line, or -1. */
  places?: Record<string, number[]>
}

function listChangedChannels(previous: Frame, frame: Frame): string[] {
  return Object.keys(frame).filter(
    (channel) => JSON.stringify(frame[channel]) !== JSON.stringify(previous[channel] ?? []),
  )
}

function locateLines(owners: Observation['owners']): Record<string, number[]> {
  const getSite = (owner: Element | null) => listEnclosingSites(owner)[0] ?? -1
  return Object.fromEntries(Object.entries(owners).map(([channel, elements]) => [channel, elements.map(getSite)]))
}

export function createOutcome(): ReplayOutcome | RecordingOutcome {
  const isAway = !isOnPage()
  const view = scanPage()
  const { frame, owners } = observeFrame(view, isAway)
  const reportedChannels = step.expected
    ? listDifferingChannels(frameHistory.expected, frame, isAway)
    : listChangedChannels(frameHistory.observed, frame)
  frameHistory.observed = frame
  const outcome: ReplayOutcome = {
    obstacle: step.obstacle,
    away: isAway,
    hits: log.probeHits,
    unloads: log.unloadsDocument,
    frame: Object.fromEntries(reportedChannels.map((channel) => [channel, frame[channel]])),
  }
  if (step.expected) return outcome
  return {
    ...outcome,
    exchanges: log.exchanges,
    thrown: log.errorOrigins,
    unanswered: log.hasUnansweredRequest,
    unhidden: queryVisible(document, '[data-v2r-hidden]').length > 0,
    blank: !view.lines.length && !view.widgets.length && !document.querySelector('img, canvas, iframe, video'),
    ...(settings.clickable && !isAway && { offers: listOffers(view), can_scroll: Boolean(findContentScroller()) }),
    timers: [...clock.timers.values()]
      .filter((timer) => !timer.isAnimationFrame)
      .map((timer) => timer.dueTime - clock.now),
    places: step.locate ? locateLines(owners) : undefined,
  }
}
