import { answerRequests } from '../network/responses.ts'
import { clock, findNextTimer, fireTimer } from './clock.ts'
import { settlePage } from './settle.ts'

const MAX_TIMERS = 400

/** Runs the timers of the next `durationMs`, and lets the page settle after each. */
export async function advanceClock(durationMs: number, { answersRequests = false } = {}): Promise<void> {
  const endTime = clock.now + durationMs
  for (let firedCount = 0; ; firedCount++) {
    if (answersRequests) await answerRequests()
    const timer = findNextTimer()
    if (!timer || timer.dueTime > endTime) break
    // A long wait skips the middle of a short interval's ticks.
    if (firedCount > MAX_TIMERS) clock.now = endTime
    if (firedCount > MAX_TIMERS * 2) break
    fireTimer(timer)
    await settlePage()
  }
  clock.now = endTime
}
