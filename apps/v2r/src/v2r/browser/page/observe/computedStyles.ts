// The `styles` channel.
import { getCaption, getDirectText, toCaption } from '../core/dom.ts'
import {
  BOX_PROPERTIES,
  isComparedDisplay,
  isDefaultValue,
  removeAssetUrls,
  SIZE_PROPERTIES,
  TEXT_PROPERTIES,
} from '../styles/properties.ts'
import type { StyledElement } from '../widgets/scan.ts'

function listDeclarations(
  style: CSSStyleDeclaration | StylePropertyMapReadOnly,
  names: string[],
  isOmitted = isDefaultValue,
): string[] {
  return names.flatMap((name) => {
    const value = 'getPropertyValue' in style ? style.getPropertyValue(name) : String(style.get(name))
    return isOmitted(name, value) ? [] : [`${name}: ${removeAssetUrls(value)}`]
  })
}

function listBoxDeclarations({ element, style }: StyledElement): string[] {
  const declarations = [
    ...listDeclarations(style, BOX_PROPERTIES),
    ...listDeclarations(element.computedStyleMap(), SIZE_PROPERTIES),
  ]
  if (isComparedDisplay(style.display)) declarations.push(`display: ${style.display}`)
  if (element instanceof SVGElement) declarations.push(`fill: ${style.fill}`, `stroke: ${style.stroke}`)
  if (element.localName === 'li') declarations.push(`list-style-type: ${style.listStyleType}`)
  return declarations
}

export function readBodyTextStyles(): Record<string, string> {
  const style = getComputedStyle(document.body)
  return Object.fromEntries(TEXT_PROPERTIES.map((name) => [name, style.getPropertyValue(name)]))
}

/** Omits default values, and the text styles that equal `bodyStyles`. */
export function describeStyles({ element, style }: StyledElement, bodyStyles: Record<string, string>): string[] {
  const lines: string[] = []
  const addBlock = (label: string, declarations: string[]) => {
    if (declarations.length) lines.push(`${label} { ${declarations.join('; ')} }`)
  }
  addBlock(`<${element.localName}> ${getCaption(element)}`, listBoxDeclarations({ element, style }))
  const caption = toCaption(getDirectText(element))
  if (caption || element.matches('body, input, select, textarea')) {
    const isBodyValue = (name: string, value: string) => element !== document.body && value === bodyStyles[name]
    addBlock(`"${caption}"`, listDeclarations(style, TEXT_PROPERTIES, isBodyValue))
  }
  for (const pseudoElement of ['::before', '::after']) {
    const pseudoStyle = getComputedStyle(element, pseudoElement)
    if (pseudoStyle.content === 'none') continue
    addBlock(pseudoElement, listDeclarations(pseudoStyle, ['content', 'color', ...BOX_PROPERTIES]))
  }
  return lines
}
