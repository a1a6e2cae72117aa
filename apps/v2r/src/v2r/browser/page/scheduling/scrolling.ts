// The browser fires `scroll` at its next frame, so a step that scrolls must wait for that frame.
import { native } from '../core/natives.ts'
import { wrapMethod, wrapSetter } from '../core/patch.ts'
import { trackPromise, waitForNextFrame } from './activity.ts'

const getScrollOffsets = (element: Element): string => [element.scrollTop, element.scrollLeft].join()

function trackScroll<Result>(element: Element, scroll: () => Result): Result {
  const previousOffsets = getScrollOffsets(element)
  const result = scroll()
  if (getScrollOffsets(element) !== previousOffsets) trackPromise(waitForNextFrame())
  return result
}

export function installScrollTracking(): void {
  const { prototype } = native.Element
  for (const name of ['scrollTop', 'scrollLeft'] as const) {
    wrapSetter(prototype, name, function (setOffset, offset) {
      trackScroll(this, () => setOffset(offset))
    })
  }
  for (const name of ['scroll', 'scrollTo', 'scrollBy'] as const) {
    wrapMethod(window, name, (scroll, ...args) => trackScroll(document.scrollingElement!, () => scroll(...args)))
    wrapMethod(prototype, name, function (scroll, ...args) {
      return trackScroll(this, () => scroll(...args))
    })
  }
  wrapMethod(prototype, 'scrollIntoView', function (scrollIntoView, ...args) {
    const serializeBounds = () => JSON.stringify(this.getBoundingClientRect())
    const previousBounds = serializeBounds()
    scrollIntoView(...args)
    if (serializeBounds() !== previousBounds) trackPromise(waitForNextFrame())
  })
}
