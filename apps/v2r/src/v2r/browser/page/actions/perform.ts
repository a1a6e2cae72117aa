import { findControl } from '../controls/lookup.ts'
import { queryInclusive } from '../core/dom.ts'
import type { Action } from '../core/protocol.ts'
import { type ActionTarget, step } from '../core/stepState.ts'
import { scrollContent, scrollToBottom } from '../layout/scrollers.ts'
import { waitForIdle } from '../scheduling/activity.ts'
import { advanceClock } from '../scheduling/advance.ts'
import { clock } from '../scheduling/clock.ts'
import { settlePage } from '../scheduling/settle.ts'
import { findField } from '../widgets/values.ts'
import { chooseOption, uploadSampleFile } from './fields.ts'
import { pressKeyOn } from './keyboard.ts'
import { clickElement, dispatchPointerEvent, moveFocus, movePointer } from './pointer.ts'
import { clickPart, fillControl, hoverForTooltip } from './widgets.ts'

function navigateTo(reference: string): void {
  const url = new URL(reference, location.href)
  if (url.hash && url.pathname === location.pathname) {
    location.hash = url.hash
    return
  }
  // Routers keep their history index in the entry's state.
  history.pushState({ idx: (history.state?.idx ?? 0) + 1, key: String(clock.now) }, '', url)
  dispatchEvent(new PopStateEvent('popstate', { state: history.state }))
}

/** The element of a control that receives pointer events. */
function getPointerTarget({ element, rule }: ActionTarget): Element {
  return (rule.click && queryInclusive(element, rule.click)[0]) || element
}

function clickControl({ element, rule }: ActionTarget, target: Element): Promise<void> {
  if (rule.part) return clickPart(element, rule.part, target)
  return rule.key ? pressKeyOn(target, rule.key) : clickElement(target)
}

/**
 * Returns the obstacle if `action` can't be performed. For `press`, only moves the focus: the driver sends the key.
 * The driver supplies a control for every kind that needs one.
 */
export async function performAction(action: Action): Promise<string | undefined> {
  const { kind, control: locator, value = '' } = action
  const control = locator ? findControl(locator) : undefined
  if (locator && !control) return 'the control is missing'
  if (control?.states.includes('disabled')) return 'the control is disabled'
  const target = control ? getPointerTarget(control) : document.body
  if (control) {
    target.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' })
    await waitForIdle()
  }
  if (kind === 'click' && control?.rule.rest) {
    movePointer(target)
    await settlePage()
    await advanceClock(control.rule.rest)
  }
  step.control = control
  switch (kind) {
    case 'click':
      await (control ? clickControl(control, target) : clickElement(target))
      break
    case 'right_click':
      await clickElement(target, { button: 2, buttons: 2 })
      break
    case 'double_click':
      for (const detail of [1, 2]) await clickElement(target, { detail }).then(waitForIdle)
      dispatchPointerEvent(target, 'dblclick', { detail: 2 })
      break
    case 'hover':
      if (control?.rule.tooltip) await hoverForTooltip(control)
      else movePointer(target)
      break
    case 'fill':
      await fillControl(control!, value)
      break
    case 'choose':
      return chooseOption(target as HTMLSelectElement, value)
    case 'upload':
      uploadSampleFile(target as HTMLInputElement)
      break
    case 'press':
      moveFocus(control ? findField(control.element, control.rule) : action.keep_focus ? document.activeElement : null)
      break
    case 'go':
      navigateTo(value)
      break
    case 'back':
      history.back()
      break
    case 'scroll':
      if (value === 'content') scrollContent()
      else scrollToBottom(control ? target : document.scrollingElement!)
      break
  }
  if (control?.rule.previews) await waitForIdle().then(() => movePointer(document.body))
}
