import { describeFormData } from '../content/bodies.ts'
import { canonicalizeUrl } from '../content/canonical.ts'
import { wrapMethod } from '../core/patch.ts'
import { log } from '../core/stepLog.ts'
import { isOwnWindow } from './destinations.ts'
import { recordEffect } from './effectLog.ts'

function recordSubmission(form: HTMLFormElement, submitter?: HTMLElement | null): void {
  const getFormAttribute = (name: string) => submitter?.getAttribute(`form${name}`) ?? form.getAttribute(name)
  const method = (getFormAttribute('method') ?? 'get').toUpperCase()
  const url = canonicalizeUrl(getFormAttribute('action') || location.href)
  recordEffect(`submits ${method} ${url}`, describeFormData(new FormData(form, submitter)))
}

export function installFormCapture(): void {
  addEventListener('submit', (event) => {
    const form = event.target as HTMLFormElement
    if (event.defaultPrevented || form.method === 'dialog') return
    event.preventDefault()
    recordSubmission(form, event.submitter)
    log.unloadsDocument = true
  })
  // A form that is submitted to another window or a frame fires no event in this one.
  wrapMethod(HTMLFormElement.prototype, 'submit', function (submit) {
    return isOwnWindow(this.getAttribute('target') ?? '') ? submit() : recordSubmission(this)
  })
}
