import type { Settings } from './protocol.ts'

// The driver passes a visit's settings in `window.name`, which survives a navigation.
const SETTINGS_PREFIX = 'v2r:'

function consumeSettings(): Settings {
  const { name } = window
  window.name = ''
  return name.startsWith(SETTINGS_PREFIX) ? JSON.parse(name.slice(SETTINGS_PREFIX.length)) : {}
}

export function storeNextSettings(json: string): void {
  window.name = SETTINGS_PREFIX + json
}

export const settings = consumeSettings()

/** The two apps use different component libraries, so widgets are compared by meaning and not by markup. */
export const isSemantic = Array.isArray(settings.rules)
