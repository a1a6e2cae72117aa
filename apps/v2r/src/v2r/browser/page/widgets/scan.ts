// One traversal of the visible DOM yields the page's text, its widgets and its elements, in reading order.
import { isElementNode, isTextNode } from '../core/dom.ts'
import { isSemantic } from '../core/settings.ts'
import { normalizeWhitespace, removeWhitespace } from '../core/text.ts'
import { describeWidget, formatWidget, type Widget } from './describe.ts'
import { findRule, widgetSelector } from './rules.ts'

const UNRENDERED_TAGS = new Set(['script', 'style', 'template', 'noscript', 'link', 'meta', 'symbol'])

export interface StyledElement {
  element: Element
  style: CSSStyleDeclaration
}

export interface PageView {
  lines: string[]
  /** The element that rendered each of `lines`. */
  owners: (Element | null)[]
  widgets: Widget[]
  elements: StyledElement[]
}

/** The content of the page itself, or of one floating layer. */
class Section {
  role: string | undefined
  lines: string[] = []
  owners: (Element | null)[] = []
  widgets: Widget[] = []
  #pendingText = ''
  #pendingOwner: Element | null = null

  constructor(role?: string) {
    this.role = role
  }

  addLine(line: string, owner: Element | null): void {
    this.lines.push(line)
    this.owners.push(owner)
  }

  addText(node: Text, style: CSSStyleDeclaration): void {
    if (style.visibility !== 'visible') return
    if (node.data.trim()) this.#pendingOwner = node.parentElement
    // Whitespace that the page preserves must survive `normalizeWhitespace`.
    const isPreserved = !isSemantic && style.whiteSpaceCollapse !== 'collapse'
    this.#pendingText += isPreserved ? node.data.replaceAll('\n', '↵').replaceAll(' ', '·') : node.data
  }

  endLine(): void {
    const text = normalizeWhitespace(this.#pendingText)
    if (text) this.addLine(text, this.#pendingOwner)
    this.#pendingText = ''
  }

  getSortKey(): string {
    return `${this.role} ${removeWhitespace(this.lines.join(''))}`
  }
}

function isCollapsed(element: Element & { offsetHeight?: number }, style: CSSStyleDeclaration): boolean {
  if (element.localName === 'svg') return !element.clientWidth && !element.clientHeight
  if (!isSemantic || style.overflowY === 'visible' || /^(inline|contents)$/.test(style.display)) return false
  if (element === document.body || element.offsetHeight !== 0) return false
  return !element.querySelector<HTMLElement>(widgetSelector || 'body')?.offsetHeight
}

function listRenderedChildren(element: Element & { open?: boolean }): Iterable<Node> {
  if (element.localName !== 'details' || element.open) return element.childNodes
  return [...element.children].filter((child) => child.localName === 'summary')
}

export function scanPage(): PageView {
  const page = new Section()
  const layers: Section[] = []
  const elements: StyledElement[] = []

  function visitElement(element: Element, section: Section, group: { name: string; isInvalid: boolean }): void {
    if (UNRENDERED_TAGS.has(element.localName)) return
    const style = getComputedStyle(element)
    if (style.display === 'none') return
    const rule = findRule(element) ?? {}
    if (rule.skip || rule.passing || isCollapsed(element, style)) return
    const isVisible = style.visibility === 'visible'
    if (isVisible) elements.push({ element, style })
    if (rule.layer && isVisible) {
      section = new Section(rule.role)
      layers.push(section)
    }
    const breaksLine =
      !/^(inline|contents)/.test(style.display) || element.localName === 'br' || (rule.role && rule.role !== 'link')
    if (breaksLine) section.endLine()
    if (rule.role && isVisible) {
      const widget = describeWidget(element, rule, rule.role, group.name)
      const isInvalid = group.isInvalid || widget.states.includes('invalid')
      if (rule.act || rule.parts) section.widgets.push({ ...widget, isInvalid, isInLayer: section !== page })
      if (!rule.silent) section.addLine(formatWidget(widget), element)
      if (rule.container && !rule.act) group = { name: widget.name || (rule.layer ? '' : group.name), isInvalid }
    }
    if (!rule.role || rule.container) {
      for (const node of listRenderedChildren(element)) {
        if (isTextNode(node)) section.addText(node, style)
        else if (isElementNode(node)) visitElement(node, section, group)
      }
    }
    if (breaksLine || rule.layer) section.endLine()
  }

  if (document.body) visitElement(document.body, page, { name: '', isInvalid: false })
  page.endLine()
  // Libraries attach layers at different positions in the document.
  const sections = [page, ...layers.sort((first, second) => (first.getSortKey() < second.getSortKey() ? -1 : 1))]
  return {
    lines: sections.flatMap((section) => section.lines),
    owners: sections.flatMap((section) => section.owners),
    widgets: sections.flatMap((section) => section.widgets),
    elements,
  }
}
