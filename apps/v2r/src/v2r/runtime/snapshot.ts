import { isObserved, trackDeep } from './reactive'

/**
 * Subscribes the caller to all of `value`, and returns a shallow copy, as a prop for a component that is no observer.
 * The items keep their identity, so events return the app's own objects.
 */
export function snapshot<T>(value: T): T {
  trackDeep(value)
  if (!isObserved(value)) return value
  if (Array.isArray(value)) return [...value] as T
  return Object.getPrototypeOf(value) === Object.prototype ? { ...value } : value
}
