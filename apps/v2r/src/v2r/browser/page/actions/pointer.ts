// Pointer events are dispatched in the page, so that no real pointer hovers over content that moves under it.
import { listAncestors } from '../core/dom.ts'
import { isSemantic } from '../core/settings.ts'
import { step } from '../core/stepState.ts'
import { waitForIdle } from '../scheduling/activity.ts'
import { HOVER_ATTRIBUTE } from '../styles/hoverRules.ts'

const FOCUSABLE_SELECTOR = 'a[href], button, input, select, textarea, summary, [tabindex], [contenteditable=true]'
const EVENT_FAMILIES = ['pointer', 'mouse']

/** The element under the pointer and its ancestors. */
export let hoveredElements: Element[] = []
/** The element that an action last focused, as opposed to one that the app focused. */
export let focusedByAction: Element | null = null

/** The coordinates of a point in `element`, given as fractions of its size. A mouse reports whole pixels. */
function getPointerPosition(element: Element, xFraction = 0.5, yFraction = 0.5): MouseEventInit {
  const { x, y, width, height } = element.getBoundingClientRect()
  const [clientX, clientY] = [x + width * xFraction, y + height * yFraction].map(Math.floor)
  return { clientX, clientY, screenX: clientX, screenY: clientY }
}

/** Returns false if a listener cancelled the event. */
export function dispatchPointerEvent(element: Element, type: string, overrides: PointerEventInit = {}): boolean {
  const isHeld = (key: string) => step.action.modifiers?.includes(key) ?? false
  const bubbles = !/enter|leave/.test(type)
  const eventInit: PointerEventInit = {
    view: window,
    bubbles,
    cancelable: bubbles,
    composed: true,
    ...getPointerPosition(element),
    shiftKey: isHeld('Shift'),
    ctrlKey: isHeld('Control'),
    altKey: isHeld('Alt'),
    metaKey: isHeld('Meta'),
    pointerType: 'mouse',
    isPrimary: true,
    ...overrides,
  }
  const EventClass = type.startsWith('pointer') ? PointerEvent : MouseEvent
  return element.dispatchEvent(new EventClass(type, eventInit))
}

export function movePointer(element: Element): void {
  const origin = hoveredElements.find((node) => node.isConnected) ?? null
  if (origin === element) return
  const ancestors = listAncestors(element)
  const exitedElements = hoveredElements.filter((node) => !ancestors.includes(node))
  const enteredElements = ancestors.filter((node) => !hoveredElements.includes(node)).reverse()
  hoveredElements = ancestors
  if (!isSemantic) {
    for (const node of exitedElements) node.removeAttribute(HOVER_ATTRIBUTE)
    for (const node of enteredElements) node.setAttribute(HOVER_ATTRIBUTE, '')
  }
  // All events of one movement have the position where it ends.
  const position = getPointerPosition(element)
  const [exitInit, enterInit] = [element, origin].map((relatedTarget) => ({ ...position, relatedTarget }))
  for (const family of EVENT_FAMILIES) {
    if (origin) dispatchPointerEvent(origin, `${family}out`, exitInit)
    for (const node of exitedElements) if (node.isConnected) dispatchPointerEvent(node, `${family}leave`, exitInit)
    dispatchPointerEvent(element, `${family}over`, enterInit)
    for (const node of enteredElements) dispatchPointerEvent(node, `${family}enter`, enterInit)
    dispatchPointerEvent(element, `${family}move`)
  }
}

/** Focuses `element`, or blurs the focused element if it is null. */
export function moveFocus(element: Element | null): void {
  if (element) (element as HTMLElement).focus({ preventScroll: true })
  else (document.activeElement as HTMLElement | null)?.blur()
  focusedByAction = element
  // If the app now refocuses the field that had the focus before, that counts as the app's move.
  step.initialFocus = element
}

/** Drags over `canvas` and back to its center, so that the drawing shows the coordinates that the app read. */
function drawStroke(canvas: Element): void {
  for (const position of [getPointerPosition(canvas, 0.1, 0.2), getPointerPosition(canvas, 0.9, 0.3), {}]) {
    for (const family of EVENT_FAMILIES) dispatchPointerEvent(canvas, `${family}move`, { ...position, buttons: 1 })
  }
}

export async function clickElement(element: Element, overrides: PointerEventInit = {}): Promise<void> {
  movePointer(element)
  dispatchPointerEvent(element, 'pointerdown', { buttons: 1, ...overrides })
  if (dispatchPointerEvent(element, 'mousedown', { buttons: 1, detail: 1, ...overrides })) {
    moveFocus(element.closest(FOCUSABLE_SELECTOR))
  }
  await waitForIdle()
  // An element that the press removed receives no release.
  if (!element.isConnected) return
  if (element.localName === 'canvas' && !overrides.button) drawStroke(element)
  dispatchPointerEvent(element, 'pointerup', overrides)
  dispatchPointerEvent(element, 'mouseup', { detail: 1, ...overrides })
  dispatchPointerEvent(element, overrides.button ? 'contextmenu' : 'click', { detail: 1, ...overrides })
}
