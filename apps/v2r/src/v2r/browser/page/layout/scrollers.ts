// Scroll containers, and the scroll position of the page's main content.
import { listAncestors } from '../core/dom.ts'

const MIN_OVERFLOW_PX = 250

let scrolledContent: Element | undefined

export const isScrollable = (overflow: string): boolean => overflow === 'auto' || overflow === 'scroll'

export const hasOverflow = (element: Element): boolean =>
  (element === document.scrollingElement || isScrollable(getComputedStyle(element).overflowY)) &&
  (element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1)

/** The document or the pane that scrolls the main content, if it overflows by at least `MIN_OVERFLOW_PX`. */
export function findContentScroller(): Element | undefined {
  return listAncestors(document.elementFromPoint(innerWidth / 2, innerHeight / 2)).findLast(
    (element) => hasOverflow(element) && element.scrollHeight - element.clientHeight >= MIN_OVERFLOW_PX,
  )
}

export function scrollToBottom(element: Element): void {
  element.scrollTo({ top: 1e6, behavior: 'instant' })
}

export function scrollContent(): void {
  scrolledContent = findContentScroller() ?? document.scrollingElement!
  scrollToBottom(scrolledContent)
}

/** The `scroll` channel. It holds no offset, because offsets depend on the layout. */
export const describeScroll = (): string[] =>
  scrolledContent?.isConnected && !scrolledContent.scrollTop ? ['back at the top'] : []
