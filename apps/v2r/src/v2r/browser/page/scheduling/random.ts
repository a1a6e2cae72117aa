// Each call site has its own seeded sequence, so the app's numbers don't depend on how many a framework draws.
import { settings } from '../core/settings.ts'

const MAX_LOOKUPS_PER_TASK = 300
const BULK_CALL_SITE = 'bulk'

export const random = {
  stepIndex: 0,
  /** Numbers drawn in this step, by call site. */
  drawCounts: new Map<string, number>(),
  /** Stack traces taken in this task, by call site. */
  lookupCounts: new Map<string, number>(),
  /** The maximum of `lookupCounts`. Setting it to 0 starts a new task. */
  maxLookupCount: 0,
}

export function startRandomSequences(): void {
  random.stepIndex++
  random.drawCounts.clear()
}

function getCallSite(): string {
  // A stack trace for each number would slow code that generates data in bulk. The limit applies to the busiest call
  // site, because a total would include the framework's calls.
  if (random.maxLookupCount >= MAX_LOOKUPS_PER_TASK) return BULK_CALL_SITE
  if (!random.maxLookupCount) random.lookupCounts.clear()
  const { stackTraceLimit } = Error
  const holder = { stack: '' }
  Error.stackTraceLimit = 1
  Error.captureStackTrace(holder, Math.random)
  Error.stackTraceLimit = stackTraceLimit
  const lookupCount = (random.lookupCounts.get(holder.stack) ?? 0) + 1
  random.lookupCounts.set(holder.stack, lookupCount)
  random.maxLookupCount = Math.max(random.maxLookupCount, lookupCount)
  return holder.stack
}

export function installRandom(): void {
  Math.random = () => {
    const callSite = getCallSite()
    const count = (random.drawCounts.get(callSite) ?? (callSite === BULK_CALL_SITE ? MAX_LOOKUPS_PER_TASK : 0)) + 1
    random.drawCounts.set(callSite, count)
    let bits = Math.imul(count, 0x9e3779b1) ^ Math.imul(random.stepIndex + 1, 0x7feb352d) ^ (settings.seed ?? 0)
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b)
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35)
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32
  }
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength)
    bytes.set(bytes.map(() => Math.random() * 256))
    return array
  }
  const drawHexDigit = () => ((Math.random() * 16) | 0).toString(16)
  crypto.randomUUID = () =>
    'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, drawHexDigit) as ReturnType<Crypto['randomUUID']>
}
