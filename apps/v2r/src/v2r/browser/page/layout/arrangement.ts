// Whether two elements are laid out in a row or in a column.
import { listAncestors } from '../core/dom.ts'

const MAX_GAP_PX = 80

/** The children of the nearest common ancestor that contain each element. Null if one contains the other. */
function findSiblingBranches(first: Element, second: Element): Element[] | null {
  if (first.contains(second) || second.contains(first)) return null
  const findBranch = (element: Element, other: Element) =>
    listAncestors(element).findLast((node) => !node.contains(other) && getComputedStyle(node).display !== 'contents')
  return [findBranch(first, second) ?? first, findBranch(second, first) ?? second]
}

export function areSideBySide(first: Element, second: Element): boolean {
  const [one, other] = findSiblingBranches(first, second)?.map((node) => node.getBoundingClientRect()) ?? []
  if (!one?.height || !other.height) return false
  const verticalOverlap = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top)
  const areDisjoint = one.right <= other.left + 2 || other.right <= one.left + 2
  return areDisjoint && verticalOverlap > Math.min(one.height, other.height) / 2
}

export function areStacked(first: Element, second: Element): boolean {
  const branches = findSiblingBranches(first, second)
  if (!branches) return false
  const [one, other] = branches.map((node) => node.getBoundingClientRect())
  // A line of several inline boxes may wrap at another box when their widths differ slightly.
  const areInline = branches.every((node) => getComputedStyle(node).display.startsWith('inline'))
  const remainingWidth = branches[0].parentElement!.getBoundingClientRect().right - one.right
  const isWrapped = areInline && one.left > other.left + other.width / 2 && remainingWidth < other.width + MAX_GAP_PX
  return !isWrapped && (other.top >= one.bottom - 2 || one.top >= other.bottom - 2)
}
