/** A hidden `<svg>` that contains the app's icons as symbols. */

const NAMESPACE = 'http://www.w3.org/2000/svg'
const COPIED_ATTRIBUTES = /^(viewBox|preserveAspectRatio|class|overflow|role|stroke.*|fill.*|aria-.*)$/

let sprite: SVGSVGElement | undefined

function createSprite(): SVGSVGElement {
  const element = document.createElementNS(NAMESPACE, 'svg')
  element.setAttribute('aria-hidden', 'true')
  element.setAttribute('style', 'position: absolute; width: 0; height: 0')
  document.body.prepend(element)
  return element
}

export function addSymbol(id: string, source: string): { id: string; viewBox: string | null } {
  // Icons exported by the same editor share the ids of their gradients and masks.
  const prefixedSource = source.replace(/(\sid=["']|url\(["']?#|href=["']#)/g, (start) => `${start}${id}_`)
  const icon = new DOMParser().parseFromString(prefixedSource, 'text/html').querySelector('svg')
  const symbol = document.createElementNS(NAMESPACE, 'symbol')
  const size = ['width', 'height'].map((name) => parseFloat(icon?.getAttribute(name) ?? ''))
  if (size.every(Boolean)) symbol.setAttribute('viewBox', `0 0 ${size.join(' ')}`)
  for (const { name, value } of icon?.attributes ?? []) {
    if (COPIED_ATTRIBUTES.test(name)) symbol.setAttribute(name, value)
  }
  symbol.id = id
  symbol.append(...(icon?.childNodes ?? []))
  sprite ??= createSprite()
  sprite.append(symbol)
  return { id, viewBox: symbol.getAttribute('viewBox') }
}
