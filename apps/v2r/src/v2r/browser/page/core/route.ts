import { settings } from './settings.ts'
import { decodeSafely } from './text.ts'

/** Whether the current URL belongs to the page under test. */
export function isOnPage(): boolean {
  const path = decodeSafely(location.pathname + location.hash.split('?')[0])
  const matchesAny = (patterns: string[] = []) => patterns.some((pattern) => new RegExp(pattern, 'i').test(path))
  return !settings.here?.length || (matchesAny(settings.here) && !matchesAny(settings.elsewhere))
}
