// How much of an element is clipped, and whether another element covers it.
import { isTextNode, listAncestors } from '../core/dom.ts'
import { parseColor } from '../styles/colors.ts'
import { findRule, isPopupRule } from '../widgets/rules.ts'
import { hasOverflow, isScrollable } from './scrollers.ts'

type Point = [x: number, y: number]
type Interval = [start: number, end: number]

interface Clipping {
  /** The fraction of the rectangle that scrolling can bring into view. */
  reachableFraction: number
  /** The center of the part that is in view now. */
  center: Point | null
  /** The smallest fraction of its content's width that an enclosing scroll container shows. */
  widthRatio: number
}

export function getTextRectangle(element: Element): DOMRect {
  if (element.matches('input, textarea')) return element.getBoundingClientRect()
  const textNodes = [...element.childNodes].filter((node) => isTextNode(node) && node.data.trim())
  const range = new Range()
  range.setStartBefore(textNodes[0])
  range.setEndAfter(textNodes.at(-1)!)
  return range.getBoundingClientRect()
}

/** The ancestors that clip `element`. A positioned element escapes those outside its containing block. */
function* iterateClippingAncestors(element: Element) {
  let position = 'static'
  for (let node: Element | null = element; node && node !== document.body; node = node.parentElement) {
    const style = getComputedStyle(node)
    const isContainingBlock = style.transform !== 'none' || (position === 'absolute' && style.position !== 'static')
    if ((position === 'absolute' || position === 'fixed') && !isContainingBlock) continue
    if (style.overflow !== 'visible' && !/^(inline|contents)$/.test(style.display)) {
      yield { node, style, bounds: node.getBoundingClientRect() }
    }
    position = style.position
  }
}

const intersectIntervals = (first: Interval, second: Interval): Interval => [
  Math.max(first[0], second[0]),
  Math.min(first[1], second[1]),
]

export function measureClipping(element: Element, rectangle: DOMRect): Clipping {
  const axes = [
    { start: 'left', end: 'right', overflow: 'overflowX', viewportSize: innerWidth, scrollOffset: scrollX },
    { start: 'top', end: 'bottom', overflow: 'overflowY', viewportSize: innerHeight, scrollOffset: scrollY },
  ] as const
  const ancestors = [...iterateClippingAncestors(element)]
  const [horizontal, vertical] = axes.map(({ start, end, overflow, viewportSize, scrollOffset }) => {
    let reachable: Interval = [rectangle[start], rectangle[end]]
    let inView = intersectIntervals(reachable, [0, viewportSize])
    let canScroll = false
    for (const { bounds, style } of ancestors.filter((ancestor) => ancestor.style[overflow] !== 'visible')) {
      const clip: Interval = [bounds[start], bounds[end]]
      inView = intersectIntervals(inView, clip)
      canScroll ||= isScrollable(style[overflow]) && bounds[end] - bounds[start] > 1
      if (!canScroll) reachable = intersectIntervals(reachable, clip)
    }
    // No scrolling reaches what lies before the start of the document.
    if (!canScroll) reachable = intersectIntervals(reachable, [-scrollOffset, Infinity])
    return {
      fraction: Math.max(0, reachable[1] - reachable[0]) / (rectangle[end] - rectangle[start] || Infinity),
      middle: inView[1] - inView[0] > 2 ? (inView[0] + inView[1]) / 2 : null,
    }
  })
  const panes = ancestors.filter(({ node, style }) => isScrollable(style.overflowX) && node.scrollWidth)
  return {
    reachableFraction: horizontal.fraction * vertical.fraction,
    center: horizontal.middle !== null && vertical.middle !== null ? [horizontal.middle, vertical.middle] : null,
    widthRatio: Math.min(1, ...panes.map(({ node }) => node.clientWidth / node.scrollWidth)),
  }
}

function isTransientOverlay(element: Element): boolean {
  const rule = findRule(element)
  return Boolean(rule && (rule.skip || rule.passing || isPopupRule(rule)))
}

const isFixedBar = (element: Element): boolean =>
  /fixed|sticky/.test(getComputedStyle(element).position) && (element as HTMLElement).offsetHeight < innerHeight * 0.9

const isOpaque = (element: Element): boolean =>
  element.matches('img') || parseColor(getComputedStyle(element).backgroundColor)[3] > 0.4

/** The element that is painted over `element` at `point`. Ignores popups, and bars that scrolling moves it out from. */
export function findCover(element: Element, point: Point, mustBeOpaque: boolean): Element | null {
  const topmost = document.elementFromPoint(...point)
  if (!topmost || topmost.contains(element) || element.contains(topmost)) return null
  const layers = listAncestors(topmost).filter((node) => !node.contains(element))
  if (layers.some(isTransientOverlay)) return null
  if (layers.some(isFixedBar) && listAncestors(element).some(hasOverflow)) return null
  return !mustBeOpaque || layers.some(isOpaque) ? topmost : null
}
