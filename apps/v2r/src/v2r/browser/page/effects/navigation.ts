// Cancels and records the navigations that would unload the document.
import { describeFormData } from '../content/bodies.ts'
import { canonicalizeUrl } from '../content/canonical.ts'
import { wrapMethod } from '../core/patch.ts'
import { settings } from '../core/settings.ts'
import { log } from '../core/stepLog.ts'
import { LOAD_TIMEOUT_MS, trackEvent } from '../scheduling/activity.ts'
import { recordDestination, recordDownload } from './destinations.ts'
import { recordEffect } from './effectLog.ts'

const HASH_CHANGE_TIMEOUT_MS = 5000

let isUnloadAllowed = false

/** Lets the driver load the next document. */
export function allowUnload(): void {
  isUnloadAllowed = true
}

function interceptNavigation(event: NavigateEvent): void {
  if (event.hashChange) trackEvent(window, ['hashchange'], HASH_CHANGE_TIMEOUT_MS)
  // A document that was loaded without settings has no `time`.
  if (event.destination.sameDocument || !settings.time || isUnloadAllowed) return
  event.preventDefault()
  const { url } = event.destination
  if (event.downloadRequest !== null) return recordDownload(event.downloadRequest, url)
  if (event.formData) recordEffect(`submits POST ${canonicalizeUrl(url)}`, describeFormData(event.formData))
  else recordDestination('loads the document', url)
  log.unloadsDocument = true
}

export function installNavigationCapture(): void {
  navigation.addEventListener('navigate', interceptNavigation)
  wrapMethod(History.prototype, 'go', (go, delta = 0) => {
    if (!delta) return recordEffect('reloads')
    const destination = navigation.entries()[navigation.currentEntry!.index + delta]
    if (!destination?.sameDocument) return recordEffect('leaves through the history')
    trackEvent(window, ['popstate'], LOAD_TIMEOUT_MS)
    go(delta)
  })
  history.scrollRestoration = 'manual'
  History.prototype.back = () => history.go(-1)
  History.prototype.forward = () => history.go(1)
}
