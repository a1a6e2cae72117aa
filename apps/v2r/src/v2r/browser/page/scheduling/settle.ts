import { isVisible } from '../core/dom.ts'
import { collectNotices } from '../widgets/notices.ts'
import { activity, waitForIdle } from './activity.ts'
import { finishAnimations } from './animations.ts'

const MAX_SETTLE_ROUNDS = 20

/** The browser blurs a disabled or hidden control only at its next frame, whose time is nondeterministic. */
function blurUnfocusableElement(): boolean {
  const focused = document.activeElement as HTMLElement | null
  if (!focused || focused === document.body || (!focused.matches(':disabled') && isVisible(focused))) return false
  focused.blur()
  return true
}

/** Resolves when the page is idle and every animation has ended. */
export async function settlePage(): Promise<void> {
  await waitForIdle()
  for (let round = 0; activity.isDomDirty && round < MAX_SETTLE_ROUNDS; round++) {
    activity.isDomDirty = false
    collectNotices()
    const hadAnimations = finishAnimations()
    if (blurUnfocusableElement() || hadAnimations) await waitForIdle()
  }
}
