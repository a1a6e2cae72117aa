// Lists the texts, controls and boxes of a page, under names that both apps share.
import { maskTypedSecrets } from '../content/masking.ts'
import { getDirectText, isVisible } from '../core/dom.ts'
import { normalizeWhitespace, removeWhitespace } from '../core/text.ts'
import { findRule } from '../widgets/rules.ts'
import type { PageView } from '../widgets/scan.ts'
import { getFieldValue } from '../widgets/values.ts'
import type { ItemKey } from './facts.ts'

const MAX_TEXT_LENGTH = 40

export interface Item {
  kind: 'text' | 'control' | 'box'
  /** Shared by the copies of the item in a list. */
  name: string
  element: Element
  /** For a text or a box, the root of the widget that contains it. */
  widget?: Element
  /** For a control. */
  role?: string
}

export function getOwnText(element: Element): string {
  if (element.matches('input, textarea')) {
    return element.matches('[type=checkbox], [type=radio]') ? '' : getFieldValue(element)
  }
  const text = getDirectText(element)
  return removeWhitespace(text) ? text : ''
}

/** The visible descendants of a widget, which `scanPage` does not enter. */
function listWidgetParts(element: Element): Element[] {
  return [...element.children].flatMap((child) => {
    const isRendered = isVisible(child) || getComputedStyle(child).display === 'contents'
    return !isRendered || findRule(child)?.skip || child.matches('svg, option')
      ? []
      : [child, ...listWidgetParts(child)]
  })
}

function getBoxName(element: Element, text: string): string {
  const [className] = element.classList
  if (className) return `<${element.localName} class="${className}">`
  return text ? `<${element.localName}> "${text}"` : `<${element.localName}>`
}

function* iterateItems(view: PageView): Generator<Item> {
  const controlsByElement = new Map(view.widgets.map((widget) => [widget.element, widget]))
  for (const { element: root } of view.elements) {
    const rule = findRule(root) ?? {}
    const control = controlsByElement.get(root)
    const widget = rule.role && !rule.container ? root : undefined
    if (control && !rule.container) {
      yield { kind: 'control', name: `${rule.role} "${control.name}"`, element: root, role: rule.role }
    }
    for (const element of widget ? [root, ...listWidgetParts(root)] : [root]) {
      const text = normalizeWhitespace(maskTypedSecrets(getOwnText(element))).slice(0, MAX_TEXT_LENGTH)
      if (!(element instanceof SVGElement) || element.localName === 'svg') {
        yield { kind: 'box', name: getBoxName(element, text), element, widget }
      }
      // The label of a silent widget is the library's choice.
      if (text && !(widget && rule.silent)) yield { kind: 'text', name: `text "${text}"`, element, widget }
    }
  }
}

/** The copy that `key` identifies, or every copy if their count has changed. */
export function selectCopies<Copy>(copies: Copy[], [, index, count]: ItemKey): Copy[] {
  return copies.length === count ? [copies[index]] : copies
}

export class ItemIndex {
  /** In reading order. */
  items: Item[]
  #itemsByName: Map<string, Item[]>

  constructor(view: PageView) {
    this.items = [...iterateItems(view)].map((item) => ({ ...item, name: maskTypedSecrets(item.name).toWellFormed() }))
    this.#itemsByName = Map.groupBy(this.items, (item) => removeWhitespace(item.name))
  }

  getKey(item: Item): ItemKey {
    const copies = this.#listCopies(item.name)
    return [item.name, copies.indexOf(item), copies.length]
  }

  findCandidates(key: ItemKey): Item[] {
    return selectCopies(this.#listCopies(key[0]), key)
  }

  #listCopies(name: string): Item[] {
    return this.#itemsByName.get(removeWhitespace(name)) ?? []
  }
}
