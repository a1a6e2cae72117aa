// Records the facts of the original's items.
import { getInlineStyle, listAncestors } from '../core/dom.ts'
import { listEnclosingSites } from '../core/sites.ts'
import { areSideBySide } from '../layout/arrangement.ts'
import { type BackdropCache, getBackdrop } from '../styles/colors.ts'
import { isInsideLibraryElement } from '../widgets/rules.ts'
import type { PageView } from '../widgets/scan.ts'
import { isAuthored } from './authorship.ts'
import type { BoxFacts, FactLine, VisibleFacts } from './facts.ts'
import { type Item, ItemIndex } from './items.ts'
import { getBoxStyles, getInheritedStyles, measureText, measureVisibility } from './measure.ts'
import { canHaveOverrides, recordOverrides } from './overrides.ts'

const MAX_LINES = 300
const MAX_SAMPLES = { box: 2, text: 6, control: 6 }
const SIZED_ROLES = new Set<string | undefined>(['button', 'textbox'])

/** Equal for the copies of an item that a list renders with the same appearance. */
function getSampleGroup({ kind, element }: Item, backdrops: BackdropCache): string {
  const path = listAncestors(element)
    .slice(0, 3)
    .map((node) => `${node.localName}.${node.getAttribute('class')}`)
  return [
    kind,
    listEnclosingSites(element)[0],
    path,
    getInlineStyle(element).cssText,
    getComputedStyle(element).color,
    getBackdrop(element, backdrops).color,
  ].join()
}

/** Returns null for a text or a control that the original itself clips. */
function recordFacts(
  item: Item,
  previous: Item | undefined,
  index: ItemIndex,
  backdrops: BackdropCache,
): BoxFacts | VisibleFacts | null {
  const { kind, element } = item
  if (kind === 'box') return { box: getBoxStyles(element), inherited: getInheritedStyles(item) }
  const { reachableFraction, widthRatio, isExposed, height } = measureVisibility(item)
  if (reachableFraction < 0.9) return null
  const appearance: Partial<VisibleFacts> =
    kind === 'text' ? measureText(item, backdrops) : SIZED_ROLES.has(item.role) ? { height } : {}
  // A mapping to another design system deliberately changes the sizes and colors of its widgets.
  const keepsAppearance = isInsideLibraryElement(element) || isAuthored(element)
  return {
    isExposed,
    widthRatio: widthRatio < 1 ? Number(widthRatio.toFixed(1)) : undefined,
    beside: previous && areSideBySide(previous.element, element) ? index.getKey(previous) : undefined,
    ...(keepsAppearance ? appearance : { contrast: appearance.contrast }),
  }
}

/** The lines of the `usability` channel, with the element of each. Samples at most `MAX_SAMPLES` of each group. */
export function recordUsability(view: PageView): { lines: string[]; owners: Element[] } {
  const index = new ItemIndex(view)
  const sampleCounts = new Map<string, number>()
  const backdrops: BackdropCache = new Map()
  const lines: string[] = []
  const owners: Element[] = []
  let previous: Item | undefined

  function sampleItem(item: Item): FactLine | null {
    const isLibraryBox = item.kind === 'box' && !isAuthored(item.element)
    if (isLibraryBox && !canHaveOverrides(item.element)) return null
    const group = getSampleGroup(item, backdrops)
    const sampleCount = sampleCounts.get(group) ?? 0
    if (sampleCount >= MAX_SAMPLES[item.kind]) return null
    const facts = isLibraryBox ? recordOverrides(item.element, view) : recordFacts(item, previous, index, backdrops)
    // A library's box without overrides is no sample, but a clipped text is one.
    if (facts || !isLibraryBox) sampleCounts.set(group, sampleCount + 1)
    return facts && { key: index.getKey(item), ...facts }
  }

  for (const item of index.items) {
    if (lines.length >= MAX_LINES) break
    const factLine = sampleItem(item)
    if (factLine) {
      lines.push(JSON.stringify(factLine))
      owners.push(item.element)
    }
    if (item.kind !== 'box' && !previous?.element.contains(item.element)) previous = item
  }
  return { lines, owners }
}
