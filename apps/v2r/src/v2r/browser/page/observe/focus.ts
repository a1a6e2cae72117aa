// The `focus` channel.
import { focusedByAction } from '../actions/pointer.ts'
import { type Field, getCaption } from '../core/dom.ts'
import { isSemantic } from '../core/settings.ts'
import { step } from '../core/stepState.ts'
import type { Widget } from '../widgets/describe.ts'

/** Across libraries, only a plain text field counts, and a recording lists it only if the app focused it. */
function describeSemanticFocus(focused: Element | null, widget: Widget | undefined): string[] {
  if (widget?.rule.act !== 'fill' || widget.rule.commit || widget.rule.picks) return []
  const isFocusedByApp = focused !== focusedByAction && focused !== step.initialFocus
  return step.expected || isFocusedByApp ? [`${widget.role} "${widget.name}"`] : []
}

export function describeFocus(widgets: Widget[]): string[] {
  const focused: Field | null = document.activeElement
  const widget = widgets.findLast(({ element }) => element.contains(focused))
  if (isSemantic) return describeSemanticFocus(focused, widget)
  if (!focused || focused === document.body) return []
  if (!widget) return [`<${focused.localName}> ${getCaption(focused)}`]
  const { selectionStart, selectionEnd } = focused
  const selection = selectionStart === selectionEnd ? '' : `, selecting ${selectionStart} to ${selectionEnd}`
  return [`${widget.role} "${widget.name}" #${widgets.indexOf(widget) + 1}${selection}`]
}
