// A step performs an action, advances the page's clock by a fixed time while it answers requests, and observes.
import { performAction } from '../actions/perform.ts'
import type { StepRequest } from '../core/protocol.ts'
import { isOnPage } from '../core/route.ts'
import { isSemantic } from '../core/settings.ts'
import { log, resetLog } from '../core/stepLog.ts'
import { startStepState, step } from '../core/stepState.ts'
import { pendingRequests } from '../network/requestQueue.ts'
import { answerRequests } from '../network/responses.ts'
import { activity } from '../scheduling/activity.ts'
import { advanceClock } from '../scheduling/advance.ts'
import { clock, findNextTimer } from '../scheduling/clock.ts'
import { flushObservers } from '../scheduling/observers.ts'
import { startRandomSequences } from '../scheduling/random.ts'
import { settlePage } from '../scheduling/settle.ts'
import { rewriteHoverRules } from '../styles/hoverRules.ts'
import { scanPage } from '../widgets/scan.ts'
import { createOutcome } from './outcome.ts'

/** Not a round number, so that no common delay expires exactly when a step ends. */
const STEP_MS = 1130
const BEFORE_RESPONSES_MS = 70
const AFTER_RESPONSES_MS = 70
const FINAL_PHASE_MS = 500

/** Loading states and short messages are gone by the end of a step. */
function sampleTransientLines(): void {
  if (!isSemantic && activity.counter !== step.sampledActivity && isOnPage()) {
    log.transientLines.push(...scanPage().lines)
  }
  step.sampledActivity = activity.counter
}

/** Returns the outcome as JSON, or null if the driver must press a key and then call `finishStep`. */
export async function beginStep(request: StepRequest): Promise<string | null> {
  const { action } = request
  // The log of such a step has been open since the document started to load.
  const loadsDocument = action.kind === 'open' || action.kind === 'reload'
  startStepState(request, loadsDocument ? null : document.activeElement)
  if (!loadsDocument) {
    resetLog()
    startRandomSequences()
  }
  log.isLive = request.live
  log.startedOnPage = !loadsDocument && isOnPage()
  clock.frameCount = 0
  step.obstacle = await performAction(action)
  return action.kind === 'press' && !step.obstacle ? null : finishStep()
}

/** Returns the outcome as JSON. */
export async function finishStep(): Promise<string> {
  const { action } = step
  const answersRequests = !action.hold
  activity.isDomDirty = true
  await settlePage()
  await advanceClock(BEFORE_RESPONSES_MS)
  if (answersRequests && pendingRequests.size) {
    sampleTransientLines()
    await answerRequests()
  }
  await flushObservers()
  await advanceClock(AFTER_RESPONSES_MS, { answersRequests })
  const durationMs = action.kind === 'wait' ? Math.max(Number(action.value), STEP_MS) : STEP_MS
  const remainingMs = durationMs - BEFORE_RESPONSES_MS - AFTER_RESPONSES_MS
  const nextTimer = findNextTimer()
  if (nextTimer && nextTimer.dueTime <= clock.now + remainingMs) sampleTransientLines()
  await advanceClock(remainingMs - FINAL_PHASE_MS, { answersRequests })
  await flushObservers()
  await advanceClock(FINAL_PHASE_MS, { answersRequests })
  if (document.fonts.status === 'loading') await document.fonts.ready
  if (!isSemantic) rewriteHoverRules()
  activity.isDomDirty = true
  await settlePage()
  return JSON.stringify(createOutcome())
}
