/** Navigation failures. Apps compare these names and messages, so they are identical to vue-router's. */
import type { Route } from './types'

export const NavigationFailureType = { redirected: 2, aborted: 4, cancelled: 8, duplicated: 16 }

export interface NavigationFailure extends Error {
  type: number
  from: Route
  to: Route
}

export function createNavigationFailure(
  kind: keyof typeof NavigationFailureType,
  from: Route,
  to: Route,
): NavigationFailure {
  const message = {
    redirected: `Redirected when going from "${from.fullPath}" to "${to.path}" via a navigation guard.`,
    aborted: `Navigation aborted from "${from.fullPath}" to "${to.fullPath}" via a navigation guard.`,
    cancelled: `Navigation cancelled from "${from.fullPath}" to "${to.fullPath}" with a new navigation.`,
    duplicated: `Avoided redundant navigation to current location: "${from.fullPath}".`,
  }[kind]
  const error = Object.assign(new Error(message), { _isRouter: true, from, to, type: NavigationFailureType[kind] })
  if (kind === 'duplicated') error.name = 'NavigationDuplicated'
  return error
}

export function isNavigationFailure(error: Untyped, type?: number): boolean {
  return error instanceof Error && '_isRouter' in error && (type == null || (error as Untyped).type === type)
}
