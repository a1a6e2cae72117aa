// Vue logs the errors that it catches, and React rethrows them, so logged, uncaught and rejected ones share a channel.
import { hasLeftPage, log } from '../core/stepLog.ts'

const MAX_ERROR_LENGTH = 300

/** An app may throw any value. */
type ThrownValue = (Partial<Error> & { _isRouter?: boolean }) | null | undefined

function recordError(error: ThrownValue, isUncaught = false): void {
  const text = error instanceof Error ? `${error.name}: ${error.message}` : String(error)
  const isNavigationFailure = error?._isRouter || error?.name === 'NavigationDuplicated'
  if (isNavigationFailure || text.includes('ResizeObserver loop') || hasLeftPage()) return
  // Apps deliberately reject promises, and log the errors of failed requests.
  const isDefect = [TypeError, ReferenceError, RangeError, SyntaxError].some((type) => error instanceof type)
  if (!(isUncaught || isDefect) || text.endsWith('Failed to fetch')) return
  log.errors.push(text.slice(0, MAX_ERROR_LENGTH))
  log.errorOrigins.push(/\._render\b/.test(error?.stack ?? '') ? 'render' : isUncaught ? 'uncaught' : 'logged')
}

export function installErrorCapture(): void {
  addEventListener('error', (event) => recordError(event.error ?? event.message, !event.error?.isAxiosError))
  addEventListener('unhandledrejection', (event) => recordError(event.reason))
  console.error = (...values: unknown[]) => {
    for (const value of values) if (value instanceof Error) recordError(value)
  }
  for (const name of ['log', 'info', 'debug', 'warn'] as const) console[name] = () => {}
}
