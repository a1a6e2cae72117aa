// Sets the value of a native form field.
import { parseByteString } from '../content/bytes.ts'
import type { Field } from '../core/dom.ts'
import { settings } from '../core/settings.ts'
import { waitForIdle } from '../scheduling/activity.ts'
import { dispatchKeyEvent, typeText } from './keyboard.ts'
import { moveFocus } from './pointer.ts'

const PICKER_INPUT_TYPES = new Set(['date', 'time', 'datetime-local', 'month', 'week', 'range', 'color'])
const SAMPLE_PNG = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg=='

function dispatchChangeEvents(field: Element): void {
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }))
}

/** Presses `commitKey` afterwards, for a widget that needs one. */
export async function replaceText(field: Field, text: string, commitKey?: string): Promise<void> {
  moveFocus(field)
  await waitForIdle()
  if (PICKER_INPUT_TYPES.has(field.type ?? '')) {
    // React intercepts the element's own `value` property, and ignores an event for a change made through it.
    Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value')!.set!.call(field, text)
    return dispatchChangeEvents(field)
  }
  document.execCommand('selectAll')
  // A widget that parses its text would react to each prefix of it.
  if (commitKey && text) document.execCommand('insertText', false, text)
  else await typeText(text)
  if (!commitKey) return
  await waitForIdle()
  dispatchKeyEvent('keydown', commitKey)
  dispatchKeyEvent('keyup', commitKey)
  await waitForIdle()
}

/** Returns the obstacle if `select` has no option with `text`. */
export function chooseOption(select: HTMLSelectElement, text: string): string | undefined {
  const option = [...select.options].find((candidate) => candidate.text === text)
  if (!option) return `the option "${text}" is missing`
  moveFocus(select)
  option.selected = !(select.multiple && option.selected)
  dispatchChangeEvents(select)
}

export function uploadSampleFile(input: HTMLInputElement): void {
  const transfer = new DataTransfer()
  const options = { type: 'image/png', lastModified: settings.time }
  transfer.items.add(new File([parseByteString(atob(SAMPLE_PNG))], 'sample.png', options))
  input.files = transfer.files
  dispatchChangeEvents(input)
}
