// `window.v2r`, which the driver and the replay tests of existing targets call by these names.
import { resolveControl } from '../controls/lookup.ts'
import { native } from '../core/natives.ts'
import type { ControlQuery, Settings } from '../core/protocol.ts'
import { storeNextSettings } from '../core/settings.ts'
import { log } from '../core/stepLog.ts'
import { frameHistory, step } from '../core/stepState.ts'
import { allowUnload } from '../effects/navigation.ts'
import { clearCookies, readStorage } from '../effects/storage.ts'
import { trackPromise } from '../scheduling/activity.ts'
import { settlePage } from '../scheduling/settle.ts'
import { beginStep, finishStep } from './run.ts'

/**
 * Waits for a lazy import. If the step leaves for a page whose module throws, an empty page replaces it: the error
 * belongs to that page, and this one is still compared on its destination and on what follows.
 */
function trackImport(modulePromise: Promise<unknown>): Promise<unknown> {
  const leavesPage = step.expected && log.startedOnPage && !frameHistory.expected.title?.length
  return trackPromise(leavesPage ? modulePromise.catch(() => ({ default: () => null })) : modulePromise)
}

/** The scroll offset depends on when the page was last laid out, so compared screenshots start at the top. */
async function scrollToTop(): Promise<void> {
  scrollTo({ top: 0, left: 0, behavior: 'instant' })
  await settlePage()
}

function resolveLocator(query: ControlQuery) {
  const control = resolveControl(query)
  return control && { role: control.role, name: control.name, nth: control.nth, act: control.rule.act }
}

/** Prepares the next visit, which must load a new document even if its URL is the current one. */
function releaseDocument(settingsJson: string): void {
  allowUnload()
  const nextSettings: Settings = JSON.parse(settingsJson)
  if (nextSettings.storage) clearCookies()
  storeNextSettings(settingsJson)
  native.pushState(null, '', '/v2r-blank')
}

export function installDriverApi(): void {
  Object.defineProperty(window, 'v2r', {
    value: {
      begin: (requestJson: string) => beginStep(JSON.parse(requestJson)),
      finish: finishStep,
      track: trackImport,
      resolve: resolveLocator,
      release: releaseDocument,
      readStorage,
      scrollToTop,
    },
  })
}
