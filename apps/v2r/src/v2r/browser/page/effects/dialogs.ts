// Replaces the browser's own dialogs, which would block the page.
import { native } from '../core/natives.ts'
import { step } from '../core/stepState.ts'
import { recordConfirmation } from '../network/triggers.ts'
import { recordEffect } from './effectLog.ts'

/** Returns whether the step accepts the dialog. */
function answerDialog(message: string | undefined): boolean {
  recordEffect(`asks "${message}"`)
  if (step.action.dismiss) return false
  recordConfirmation(String(message ?? ''))
  return true
}

export function installDialogs(): void {
  window.alert = (message?: string) => recordEffect(`alerts "${message}"`)
  window.print = () => recordEffect('prints')
  window.confirm = (message) => answerDialog(message)
  window.prompt = (message) => (answerDialog(message) ? 'Sample answer' : null)
  native.Element.prototype.requestFullscreen = async () => recordEffect('asks for the full screen')
}
