/** The `scrollBehavior` option. A scroll position is saved for each history entry. */
import { nextTick } from '../scheduler'

interface Position {
  x: number
  y: number
}

const savedPositions = new Map<string, Position>()

export function savePosition(entryKey: string): void {
  savedPositions.set(entryKey, { x: window.scrollX, y: window.scrollY })
}

function resolvePosition({ selector, offset, x, y }: Untyped): Position | undefined {
  if (typeof selector === 'string') {
    // An id that starts with a digit is not a valid selector.
    const target = /^#\d/.test(selector) ? document.getElementById(selector.slice(1)) : document.querySelector(selector)
    if (target) {
      const pageRect = document.documentElement.getBoundingClientRect()
      const targetRect = target.getBoundingClientRect()
      return {
        x: targetRect.left - pageRect.left - (offset?.x ?? 0),
        y: targetRect.top - pageRect.top - (offset?.y ?? 0),
      }
    }
  }
  if (typeof x !== 'number' && typeof y !== 'number') return undefined
  return { x: x ?? window.scrollX, y: y ?? window.scrollY }
}

/** After the next render, scrolls to the result of `getScrollTarget`. `entryKey` is set on back and forward. */
export function scrollAfterRender(
  getScrollTarget: (savedPosition: Position | null | undefined) => Untyped,
  entryKey?: string,
): void {
  const scrollToTarget = (target: Untyped) => {
    const position = target && resolvePosition(target)
    if (position) window.scrollTo({ left: position.x, top: position.y, behavior: target.behavior })
  }
  nextTick(() => {
    const target = getScrollTarget(entryKey === undefined ? null : savedPositions.get(entryKey))
    if (target?.then) target.then(scrollToTarget)
    else scrollToTarget(target)
  })
}
