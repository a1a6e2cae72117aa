// Operates the widgets that take more than one event: pickers with a popup, parts such as a clear icon, and tooltips.
import { queryInclusive, queryVisible } from '../core/dom.ts'
import type { PopupRule } from '../core/protocol.ts'
import { type ActionTarget, step } from '../core/stepState.ts'
import { advanceClock } from '../scheduling/advance.ts'
import { settlePage } from '../scheduling/settle.ts'
import { findField } from '../widgets/values.ts'
import { replaceText } from './fields.ts'
import { clickElement, movePointer } from './pointer.ts'

const POPUP_DELAY_MS = 400

async function settlePopup(): Promise<void> {
  await settlePage()
  await advanceClock(POPUP_DELAY_MS)
}

/** The pointer leaves first, because libraries differ in whether an open tooltip survives a change of focus. */
export async function hoverForTooltip({ element, rule }: ActionTarget): Promise<void> {
  movePointer(document.body)
  await settlePopup()
  step.openTooltips = queryVisible(document, rule.tooltip)
  movePointer(element)
}

/** Hovers over `hoverTarget`, and then clicks the match of `partSelector` in `widget`. */
export async function clickPart(widget: Element, partSelector: string, hoverTarget: Element): Promise<void> {
  movePointer(hoverTarget)
  await settlePage()
  const part = widget.querySelector(partSelector)
  if (part) await clickElement(part)
}

const isDisabledCell = (cell: Element, { disabled = ':disabled' }: PopupRule): boolean => cell.matches(disabled)

/** Records the 1-based positions of the disabled cells of the open picker. */
function recordDisabledCells(popupRule: PopupRule): void {
  const [popup] = queryVisible(document, popupRule.match)
  const cells = popup ? queryVisible(popup, popupRule.cells) : []
  const positions = cells.flatMap((cell, index) => (isDisabledCell(cell, popupRule) ? [index + 1] : []))
  step.popupLines.push(`disabled cells: ${positions.join(' ') || 'none'}`)
}

async function clickIfEnabled(element: Element | undefined): Promise<void> {
  if (element && !element.matches(':disabled')) await clickElement(element)
  await settlePopup()
}

/** `text` is what to type, or the 1-based positions of the cells to pick, or `shortcut` and a position. */
async function fillThroughPopup({ element, rule }: ActionTarget, popupRule: PopupRule, text: string): Promise<void> {
  const { match, cells, input, shortcuts, confirm } = popupRule
  const queryPopup = (selector?: string) =>
    queryVisible(document, match).flatMap((popup) => queryVisible(popup, selector))
  await clickIfEnabled(queryInclusive(element, rule.click ?? 'input')[0])
  const words = text.split(' ')
  if (words[0] === 'shortcut') {
    await clickIfEnabled(queryPopup(shortcuts)[Number(words[1]) - 1])
  } else if (input) {
    const [field] = queryPopup(input)
    if (field) await replaceText(field, text, 'Enter')
    await settlePopup()
  } else if (cells) {
    for (const position of words) {
      recordDisabledCells(popupRule)
      const cell = queryPopup(cells)[Number(position) - 1]
      // A disabled cell receives no pointer events in some libraries, and ignores them in others.
      if (!cell || isDisabledCell(cell, popupRule)) break
      await clickIfEnabled(cell.querySelector('*:not(:has(*))') ?? cell)
    }
  }
  await clickIfEnabled(queryPopup(confirm)[0])
  await clickElement(document.body)
}

export async function fillControl(control: ActionTarget, text: string): Promise<void> {
  const { popup, picks, commit } = control.rule
  if (popup && (picks || text.startsWith('shortcut '))) return fillThroughPopup(control, popup, text)
  const field = findField(control.element, control.rule)
  if (commit) await clickElement(field)
  if (popup) await settlePopup().then(() => recordDisabledCells(popup))
  await replaceText(field, text, commit)
  if (commit) await clickElement(document.body)
}
