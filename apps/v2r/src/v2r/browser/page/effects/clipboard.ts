// Records what the page copies, as the same line for every API. The system's clipboard is never written.
import { describeData } from '../content/bodies.ts'
import { describePayloadText } from '../content/payloads.ts'
import type { Field } from '../core/dom.ts'
import { wrapMethod } from '../core/patch.ts'
import { isSemantic } from '../core/settings.ts'
import { trackPromise } from '../scheduling/activity.ts'
import { recordEffect } from './effectLog.ts'

function recordCopiedText(text: string, type = 'text/plain'): void {
  recordEffect(type === 'text/plain' ? 'copies' : `copies ${type}`, describePayloadText(text))
}

function getSelectedText(): string {
  const field: Field | null = document.activeElement
  if (field?.type === 'password') return ''
  const [start, end] = [field?.selectionStart ?? 0, field?.selectionEnd ?? 0]
  if (end > start) return field!.value!.slice(start, end)
  const selection = getSelection()!
  const text = String(selection)
  // Two libraries break the same text into different blocks.
  return isSemantic && selection.anchorNode !== selection.focusNode ? text.replace(/\s+/g, ' ').trim() : text
}

/** Records what the clipboard would receive from `event`, whose listeners have run. */
function recordClipboardEvent(event: ClipboardEvent): void {
  const data = event.clipboardData!
  if (event.defaultPrevented) for (const type of data.types.toSorted()) recordCopiedText(data.getData(type), type)
  else if (getSelectedText()) recordCopiedText(getSelectedText())
}

/** The native command needs a user activation, which expires in real time. */
function emulateCopyCommand(): void {
  wrapMethod(Document.prototype, 'execCommand', (execCommand, command, ...args) => {
    const type = String(command).toLowerCase()
    if (type !== 'copy' && type !== 'cut') return execCommand(command, ...args)
    const eventInit = { clipboardData: new DataTransfer(), bubbles: true, cancelable: true, composed: true }
    const event = new ClipboardEvent(type, eventInit)
    const { activeElement, body } = document
    const target = activeElement && activeElement !== body ? activeElement : getSelection()!.anchorNode?.parentElement
    ;(target ?? body).dispatchEvent(event)
    recordClipboardEvent(event)
    if (type === 'cut' && !event.defaultPrevented) execCommand('delete')
    return true
  })
}

function interceptTrustedEvent(event: ClipboardEvent): void {
  recordClipboardEvent(event)
  event.clipboardData!.clearData()
  if (event.type === 'copy') event.preventDefault()
}

function emulateAsyncClipboard(clipboard: Clipboard): void {
  clipboard.writeText = async (text) => recordCopiedText(String(text))
  clipboard.write = async (items) => {
    for (const item of items) {
      for (const type of item.types.toSorted()) {
        const blob = await trackPromise(item.getType(type))
        if (type.startsWith('text/')) recordCopiedText(await blob.text(), type)
        else recordEffect('copies', describeData(blob))
      }
    }
  }
}

export function installClipboard(): void {
  emulateCopyCommand()
  for (const type of ['copy', 'cut'] as const) {
    // Added in the capture phase, the inner listener runs after the app's listeners on the window.
    addEventListener(
      type,
      (event) => event.isTrusted && addEventListener(type, interceptTrustedEvent, { once: true }),
      true,
    )
  }
  // Only a secure context has it.
  if (navigator.clipboard) emulateAsyncClipboard(navigator.clipboard)
}
