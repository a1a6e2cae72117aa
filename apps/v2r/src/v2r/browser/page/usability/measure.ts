// The measurements of an item, which recording and checking share.
import { hoveredElements } from '../actions/pointer.ts'
import { findCover, getTextRectangle, measureClipping } from '../layout/visibility.ts'
import { type BackdropCache, blendColors, getBackdrop, getContrast, parseColor } from '../styles/colors.ts'
import {
  BOX_PROPERTIES,
  isComparedDisplay,
  isDefaultValue,
  removeAssetUrls,
  SIZE_PROPERTIES,
  TEXT_PROPERTIES,
} from '../styles/properties.ts'
import type { Declarations, TextFacts } from './facts.ts'
import { getOwnText, type Item } from './items.ts'

const LEGIBILITY_PROPERTIES = new Set(['color', 'font-size', 'font-style', 'font-weight'])
// The resolved values of these depend on the layout, as that of a transform in percent does.
const UNRESOLVED_PROPERTIES = [
  ...SIZE_PROPERTIES,
  'transform',
  'padding-top',
  'padding-right',
  'padding-bottom',
  'padding-left',
]
const RESOLVED_PROPERTIES = BOX_PROPERTIES.filter((name) => !/^(transform|padding|pointer-events)$/.test(name))

interface Visibility {
  reachableFraction: number
  widthRatio: number
  isExposed: boolean
  cover: Element | null
  height: number
}

/** Libraries color a hovered or focused widget differently. */
function isHoveredOrFocused(widget: Element | undefined): boolean {
  return Boolean(widget && (widget.contains(document.activeElement) || hoveredElements.includes(widget)))
}

export function getBoxStyles(element: Element): Declarations {
  const computedStyle = element.computedStyleMap()
  const resolvedStyle = getComputedStyle(element)
  const entries = [
    ...UNRESOLVED_PROPERTIES.map((name) => [name, String(computedStyle.get(name))]),
    ...RESOLVED_PROPERTIES.map((name) => [name, resolvedStyle.getPropertyValue(name)]),
    ['display', isComparedDisplay(resolvedStyle.display) ? resolvedStyle.display : 'normal'],
  ]
  const styledEntries = entries.filter(([name, value]) => !isDefaultValue(name, value))
  return Object.fromEntries(styledEntries.map(([name, value]) => [name, removeAssetUrls(value)]))
}

/** The inherited properties that decide the legibility of a text, and any that differs from the parent's. */
export function getInheritedStyles({ element, widget }: Item): Declarations {
  const style = getComputedStyle(element)
  const parentStyle = getComputedStyle(element.parentElement!)
  const hasText = Boolean(getOwnText(element))
  const isCompared = (name: string) =>
    (hasText && LEGIBILITY_PROPERTIES.has(name) && !(name === 'color' && isHoveredOrFocused(widget))) ||
    (style.getPropertyValue(name) !== parentStyle.getPropertyValue(name) &&
      (name !== 'line-height' || style.fontSize === parentStyle.fontSize))
  return Object.fromEntries(TEXT_PROPERTIES.filter(isCompared).map((name) => [name, style.getPropertyValue(name)]))
}

export function measureText({ element, widget }: Item, backdrops: BackdropCache): TextFacts {
  const style = getComputedStyle(element)
  const fontSize = parseFloat(style.fontSize)
  if (isHoveredOrFocused(widget)) return { fontSize }
  const backdrop = getBackdrop(element, backdrops)
  const color = blendColors(parseColor(style.webkitTextFillColor), backdrop.color, backdrop.opacity)
  if (backdrop.hasImage) return { fontSize, color: color.slice(0, 3) }
  return {
    fontSize,
    contrast: Number(getContrast(color, backdrop.color).toFixed(1)),
    color: color.slice(0, 3),
    background: backdrop.color.slice(0, 3),
  }
}

export function measureVisibility({ kind, element, widget }: Item): Visibility {
  const rectangle = kind === 'text' ? getTextRectangle(element) : element.getBoundingClientRect()
  const { reachableFraction, center, widthRatio } = measureClipping(element, rectangle)
  const cover = center && findCover(widget ?? element, center, kind === 'text')
  const isExposed = Boolean(center) && !cover
  return { reachableFraction, widthRatio, isExposed, cover, height: Math.round(rectangle.height) }
}
