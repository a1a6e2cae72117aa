// Observes a scene with G3's own widget scanner, on the real clock.
import { installRuleStyles } from '../../apps/v2r/src/v2r/browser/page/widgets/rules.ts'
import { scanPage } from '../../apps/v2r/src/v2r/browser/page/widgets/scan.ts'

const MAX_AWAITED_DELAY_MS = 1000
const MAX_FRAMES = 1200
const REQUIRED_IDLE_FRAMES = 3

declare const events: unknown[]
declare function scene(): { $data: unknown }

/** Timer ids and requests. */
const pendingWork = new Set<number | XMLHttpRequest>()

function trackTimers(): void {
  const { setTimeout: nativeSetTimeout, clearTimeout: nativeClearTimeout } = window
  const clearTimer = (id: number) => {
    pendingWork.delete(id)
    nativeClearTimeout(id)
  }
  Object.assign(window, {
    setTimeout(callback: (...args: unknown[]) => void, delay = 0, ...args: unknown[]) {
      const id = nativeSetTimeout(() => {
        pendingWork.delete(id)
        callback(...args)
      }, delay)
      if (delay < MAX_AWAITED_DELAY_MS) pendingWork.add(id)
      return id
    },
    clearTimeout: clearTimer,
    clearInterval: clearTimer,
  })
}

function trackRequests(): void {
  const { send } = XMLHttpRequest.prototype
  XMLHttpRequest.prototype.send = function (...args) {
    pendingWork.add(this)
    this.addEventListener('loadend', () => pendingWork.delete(this))
    send.apply(this, args)
  }
}

/** If Vue misses the browser's event, it ends a transition by its own timer, whose delay may be long. */
function hasVueTransition(): boolean {
  const elements: (Element & { _leaveCb?: unknown; _enterCb?: unknown })[] = [
    ...document.querySelectorAll('[class*=-leave], [class*=-enter]'),
  ]
  return elements.some((element) => element._leaveCb || element._enterCb)
}

const isFiniteAndRunning = ({ playState, effect }: Animation): boolean =>
  playState === 'running' && Number(effect?.getComputedTiming().endTime) < Infinity

/** The scene's events, data and visible lines, once the page is idle. */
async function observeScene() {
  let previousHtml: string | undefined
  for (let idleCount = 0, frameCount = 0; idleCount < REQUIRED_IDLE_FRAMES; frameCount++) {
    await new Promise(requestAnimationFrame)
    const animations = document.getAnimations().filter(isFiniteAndRunning)
    for (const animation of animations) animation.finish()
    const html = document.body.innerHTML
    if (frameCount > MAX_FRAMES) {
      const classNames = animations.map(({ effect }) => (effect as KeyframeEffect).target?.className)
      throw new Error(`Not idle after ${MAX_FRAMES} frames: pending=${pendingWork.size}, animated=[${classNames}]`)
    }
    const isBusy = pendingWork.size || animations.length || hasVueTransition() || html !== previousHtml
    idleCount = isBusy ? 0 : idleCount + 1
    previousHtml = html
  }
  return { events, data: JSON.parse(JSON.stringify(scene().$data)), lines: scanPage().lines }
}

installRuleStyles()
trackTimers()
trackRequests()
Object.assign(window, { observeScene })
