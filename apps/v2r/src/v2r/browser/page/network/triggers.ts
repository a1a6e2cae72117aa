// Tracks which control and which confirmation led to a request. The driver classifies the request by their words.
import { isElement } from '../core/dom.ts'
import { wrapMethod } from '../core/patch.ts'
import type { Action } from '../core/protocol.ts'
import { settings } from '../core/settings.ts'
import { step } from '../core/stepState.ts'
import { waitForNextTask } from '../scheduling/activity.ts'
import { CONTROL_SELECTOR, getDialogText, listControlLabels, listControlParts, listIconNames } from './triggerLabels.ts'

export interface Trigger {
  labels: string[]
  icons: string[]
  dialog: string | null
  /** The messages of the native dialogs that were accepted. */
  confirmation: string | null
  /** The latest earlier trigger outside any dialog. */
  opener: Trigger | null
}

let latestTrigger: Trigger | null = null
let latestTriggerAction: Action | null = null
let latestOpener: Trigger | null = null
/** The triggers that scheduled the timer which is running. */
let timerTriggers: Trigger[] = []

function startTrigger(): Trigger {
  if (latestTrigger?.dialog === null && latestTrigger.labels.length + latestTrigger.icons.length) {
    latestOpener = { ...latestTrigger, opener: null }
  }
  latestTrigger = { labels: [], icons: [], dialog: null, confirmation: null, opener: latestOpener }
  latestTriggerAction = step.action
  return latestTrigger
}

/** A trigger stays current through the `wait` steps that follow it. */
function getCurrentTrigger(): Trigger | null {
  return latestTriggerAction === step.action || step.action.kind === 'wait' ? latestTrigger : null
}

export function listTriggers(): Trigger[] {
  return [...new Set([getCurrentTrigger(), ...timerTriggers])].filter((trigger) => trigger !== null)
}

export function recordConfirmation(message: string): void {
  const trigger = getCurrentTrigger() ?? startTrigger()
  trigger.confirmation = `${trigger.confirmation ?? ''} ${message}`.trim()
}

function recordInteraction({ target, type, key, isTrusted }: Event & { key?: string }): void {
  if (!isElement(target)) return
  // A user's interactions have no step. A click that the app dispatches belongs to the interaction that caused it.
  const isFromUser = settings.person && isTrusted && (type === 'pointerdown' || type === 'keydown')
  const trigger = latestTrigger && latestTriggerAction === step.action && !isFromUser ? latestTrigger : startTrigger()
  const isTyping = target.matches('textarea, [contenteditable], input:not([type=checkbox], [type=radio])')
  if (type === 'keydown') {
    if (key === 'Delete' && !isTyping) trigger.labels.push(key)
    trigger.dialog ??= getDialogText(target)
    if (key === 'Enter' && trigger.dialog !== null) trigger.labels.push('OK')
    return
  }
  const control = target.closest(CONTROL_SELECTOR) ?? target.closest('svg') ?? target
  if (control === document.body || (type === 'change' && isTyping)) return
  const parts = listControlParts(control)
  trigger.labels = [...new Set([...trigger.labels, ...listControlLabels(control, parts)])]
  trigger.icons = [...new Set([...trigger.icons, ...listIconNames(control, parts)])]
  trigger.dialog ??= getDialogText(control)
}

export function installTriggerTracking(): void {
  for (const type of ['pointerdown', 'click', 'keydown', 'change']) addEventListener(type, recordInteraction, true)
  // A deletion that offers Undo is sent by a timer, which may fire during a later step.
  wrapMethod(window, 'setTimeout', (schedule, callback, ...args) => {
    const triggers = listTriggers()
    if (!triggers.length || typeof callback !== 'function') return schedule(callback, ...args)
    const callWithTriggers = (...callbackArgs: unknown[]) => {
      timerTriggers = triggers
      waitForNextTask().then(() => {
        if (timerTriggers === triggers) timerTriggers = []
      })
      callback.apply(window, callbackArgs)
    }
    return schedule(callWithTriggers, ...args)
  })
  Object.defineProperty(window, 'v2rTriggers', { value: listTriggers })
}
