// The words that describe a control: its labels, its icons and the dialog around it.
import { type Field, isElement, isTextNode } from '../core/dom.ts'

export const CONTROL_SELECTOR =
  'button, a, label, summary, input, select, [role=button], [role=menuitem], [role=link], [role=switch], [role=tab]'
const DIALOG_SELECTOR = 'dialog, [role=dialog], [role=alertdialog], [role=tooltip], [aria-modal=true]'
const DIALOG_CLASS = /dialog|modal|popover|poptip|popup|confirm|message-?box|drawer|swal/i
const LABEL_ATTRIBUTES = ['aria-label', 'title', 'alt', 'data-title', 'data-original-title', 'data-tooltip']
const MAX_LABEL_LENGTH = 60
const MAX_DIALOG_LENGTH = 300
const MAX_DESCENDANTS = 8

const isShortText = (text: string | false | null | undefined): text is string =>
  Boolean(text && text.length <= MAX_LABEL_LENGTH)

function getTextOutsideControls(element: Element): string {
  const texts = [...element.childNodes].map((node) => {
    if (isTextNode(node)) return node.data
    const isContent = isElement(node) && !node.matches(`${CONTROL_SELECTOR}, style, script`)
    return isContent ? getTextOutsideControls(node) : ''
  })
  return texts.join(' ').replace(/\s+/g, ' ').trim()
}

/** The elements whose attributes describe `control`. */
export function listControlParts(control: Element): Element[] {
  const descendants = control.querySelector(CONTROL_SELECTOR) ? [] : [...control.querySelectorAll('*')]
  // An icon's handler and title may be on the element that wraps it.
  const wrappers = control.parentElement?.childNodes.length === 1 ? [control.parentElement] : []
  return [control, ...wrappers, ...(descendants.length <= MAX_DESCENDANTS ? descendants : [])]
}

export function listControlLabels(control: Field, parts: Element[]): string[] {
  const labelIds = ['aria-labelledby', 'aria-describedby'].flatMap((name) => control.getAttribute(name)?.split(' '))
  const texts = [
    control.localName === 'select' ? control.selectedOptions?.[0]?.text : getTextOutsideControls(control),
    control.matches('input:is([type=button], [type=submit], [type=reset])') && (control.value || control.type),
    ...labelIds.map((id) => id && document.getElementById(id)?.textContent.trim()),
    ...parts.flatMap((part) => LABEL_ATTRIBUTES.map((name) => part.getAttribute(name))),
  ]
  return texts.filter(isShortText)
}

function getImageFileName(element: Element): string | undefined {
  if (!element.matches('img, use')) return undefined
  const url = (element as Partial<HTMLImageElement>).src ?? (element as SVGUseElement).href.baseVal
  return url.split('/').at(-1)
}

export function listIconNames(control: Element, parts: Element[]): string[] {
  const names = parts.flatMap((part) => [
    ...part.classList,
    part.id,
    (part as Partial<HTMLElement>).dataset?.icon,
    getImageFileName(part),
  ])
  // A switch above a table is a filter. Inside a row, it changes that row.
  const isInRow = control.closest('tr')
  return names.filter(isShortText).filter((name) => isInRow || !/switch/i.test(name))
}

/** The text of the innermost dialog or popover around `control` that has any, or null outside a dialog. */
export function getDialogText(control: Element): string | null {
  let text: string | null = null
  for (let node = control.parentElement; node && node !== document.body; node = node.parentElement) {
    if (!node.matches(DIALOG_SELECTOR) && !DIALOG_CLASS.test(node.getAttribute('class') ?? '')) continue
    text = getTextOutsideControls(node)
    if (text) break
  }
  // A long text is content, such as a table with a Delete column, and not a confirmation prompt.
  return text && text.length > MAX_DIALOG_LENGTH ? '' : text
}
