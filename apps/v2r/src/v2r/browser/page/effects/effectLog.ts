// An effect is something that the page does outside its document. It is recorded and compared, and not carried out.
import { type Description, whenDescribed } from '../content/bodies.ts'
import { hasLeftPage, log } from '../core/stepLog.ts'

/** Appends `content` to `summary`. The effect keeps its position in the log even if `content` is a promise. */
export function recordEffect(summary: string, content: Description = ''): void {
  if (hasLeftPage()) return
  const { effects } = log
  const index = effects.push(summary) - 1
  whenDescribed(content, (description) => {
    if (description) effects[index] = `${summary} ${description}`
  })
}
