/** Red, green and blue from 0 to 255, then alpha from 0 to 1. */
export type Color = number[]

interface Backdrop {
  color: Color
  /** The product of the opacities of the element and its ancestors. */
  opacity: number
  /** An image shows through, so `color` is unreliable. */
  hasImage: boolean
}

export type BackdropCache = Map<Element, Backdrop>

const WHITE = [255, 255, 255, 1]
const RGB_INDEXES = [0, 1, 2]
const parsedColors = new Map<string, Color>()
let canvasContext: OffscreenCanvasRenderingContext2D | undefined

/** Parses any CSS color syntax, by painting one pixel. */
export function parseColor(cssColor: string): Color {
  return parsedColors.getOrInsertComputed(cssColor, () => {
    canvasContext ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!
    canvasContext.clearRect(0, 0, 1, 1)
    canvasContext.fillStyle = cssColor
    canvasContext.fillRect(0, 0, 1, 1)
    const [red, green, blue, alpha] = canvasContext.getImageData(0, 0, 1, 1).data
    return [red, green, blue, alpha / 255]
  })
}

export function blendColors(top: Color, bottom: Color, opacity = 1): Color {
  const alpha = top[3] * opacity
  return RGB_INDEXES.map((index) => Math.round(top[index] * alpha + bottom[index] * (1 - alpha))).concat(1)
}

function getLuminance(color: Color): number {
  const [red, green, blue] = color.map((channel) => {
    const fraction = channel / 255
    return fraction <= 0.04045 ? fraction / 12.92 : ((fraction + 0.055) / 1.055) ** 2.4
  })
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/** The WCAG contrast ratio, from 1 to 21. */
export function getContrast(first: Color, second: Color): number {
  const [firstLuminance, secondLuminance] = [getLuminance(first) + 0.05, getLuminance(second) + 0.05]
  return Math.max(firstLuminance / secondLuminance, secondLuminance / firstLuminance)
}

export const getColorDistance = (first: Color, second: Color): number =>
  Math.hypot(...RGB_INDEXES.map((index) => first[index] - second[index]))

/** What is painted behind the content of `element`. */
export function getBackdrop(element: Element | null, cache: BackdropCache): Backdrop {
  if (!element) return { color: WHITE, opacity: 1, hasImage: false }
  return cache.getOrInsertComputed(element, () => {
    const style = getComputedStyle(element)
    const parentBackdrop = getBackdrop(element.parentElement, cache)
    const opacity = parentBackdrop.opacity * Number(style.opacity)
    const fill = parseColor(style.backgroundColor)
    const hasImage = style.backgroundImage !== 'none' || (parentBackdrop.hasImage && fill[3] < 0.9)
    return { color: blendColors(fill, parentBackdrop.color, opacity), opacity, hasImage }
  })
}
