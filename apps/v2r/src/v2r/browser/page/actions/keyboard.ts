import { waitForIdle } from '../scheduling/activity.ts'
import { moveFocus } from './pointer.ts'

/** The characters that are typed one at a time. The rest of a text is inserted at once. */
const SINGLE_KEY_COUNT = 2
const KEY_CODES: Partial<Record<string, number>> = {
  Enter: 13,
  Escape: 27,
  Tab: 9,
  Backspace: 8,
  ' ': 32,
  ArrowRight: 39,
}

/** Returns false if a listener cancelled the event. */
export function dispatchKeyEvent(type: 'keydown' | 'keypress' | 'keyup', key: string): boolean {
  const keyCode = KEY_CODES[key] ?? (type === 'keypress' ? key : key.toUpperCase()).charCodeAt(0)
  const eventInit = { key, keyCode, which: keyCode, bubbles: true, cancelable: true, composed: true }
  return document.activeElement!.dispatchEvent(new KeyboardEvent(type, eventInit))
}

/** Each key goes to the element that has the focus by then, which exposes a field that loses it on an update. */
export async function typeText(text: string): Promise<void> {
  const characters = [...text]
  const chunks = [...characters.slice(0, SINGLE_KEY_COUNT), characters.slice(SINGLE_KEY_COUNT).join('')].filter(Boolean)
  for (const chunk of text ? chunks : ['']) {
    const key = [...chunk].at(-1) ?? 'Backspace'
    if (dispatchKeyEvent('keydown', key) && (!chunk || dispatchKeyEvent('keypress', key))) {
      document.execCommand(chunk ? 'insertText' : 'delete', false, chunk)
    }
    await waitForIdle()
    dispatchKeyEvent('keyup', key)
  }
}

export async function pressKeyOn(element: Element, key: string): Promise<void> {
  moveFocus(element)
  await waitForIdle()
  dispatchKeyEvent('keydown', key)
  await waitForIdle()
  dispatchKeyEvent('keyup', key)
}
