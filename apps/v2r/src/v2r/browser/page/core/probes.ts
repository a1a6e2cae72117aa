// The coverage probes that the instrumented original calls. They live on `Math`, which Vue templates may read.
import { recordProbeHit } from './stepLog.ts'

type LoopSource = number | { length?: number; size?: number } | null | undefined

export function installProbes(): void {
  Object.defineProperties(Math, {
    v2r: {
      value(probe: number) {
        recordProbeHit(probe)
        return true
      },
    },
    v2rTruthy: {
      value(probe: number, operand: unknown) {
        if (operand) recordProbeHit(probe)
        return operand
      },
    },
    v2rDefined: {
      value(probe: number, operand: unknown) {
        if (operand !== null && operand !== undefined) recordProbeHit(probe)
        return operand
      },
    },
    v2rEach: {
      value(probe: number, items: LoopSource) {
        const count =
          typeof items === 'number' ? items : (items?.length ?? items?.size ?? Object.keys(items ?? {}).length)
        if (count > 0) recordProbeHit(probe)
        return items
      },
    },
  })
}
