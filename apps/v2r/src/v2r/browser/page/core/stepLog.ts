import type { Exchange } from './protocol.ts'
import { isOnPage } from './route.ts'

/** What the current step has caused so far. */
export interface StepLog {
  requests: string[]
  effects: string[]
  errors: string[]
  notices: string[]
  noticesElsewhere: string[]
  /** Lines of the page that were visible before the step ended. */
  transientLines: string[]
  motion: string[]
  exchanges: Exchange[]
  probeHits: number[]
  /** How each of `errors` surfaced. */
  errorOrigins: ('render' | 'uncaught' | 'logged')[]
  isLive?: boolean
  startedOnPage?: boolean
  hasUnansweredRequest?: boolean
  unloadsDocument?: boolean
}

const reportedProbes = new Set<number>()

function createLog(): StepLog {
  return {
    requests: [],
    effects: [],
    errors: [],
    notices: [],
    noticesElsewhere: [],
    transientLines: [],
    motion: [],
    exchanges: [],
    probeHits: [],
    errorOrigins: [],
  }
}

export let log = createLog()

export function resetLog(): void {
  // A hit on another page may not count, so a shared probe must be reported again.
  if (!isOnPage()) reportedProbes.clear()
  log = createLog()
}

export function recordProbeHit(probe: number): void {
  if (!reportedProbes.has(probe)) log.probeHits.push(probe)
  reportedProbes.add(probe)
}

/** Whether this step has navigated away from the page under test. What follows is the other page's behaviour. */
export const hasLeftPage = (): boolean => !isOnPage() && Boolean(log.startedOnPage)
