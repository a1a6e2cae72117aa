// A mock library replaces XMLHttpRequest. It is queried like a backend, so that its random data is recorded too.
import type { Exchange } from '../core/protocol.ts'
import { clock } from '../scheduling/clock.ts'
import { random } from '../scheduling/random.ts'

interface MockRequest extends Pick<XMLHttpRequest, 'open' | 'setRequestHeader' | 'readyState' | 'status'> {
  responseText: string
  send(body: unknown): void
}

export const mockLibrary = {
  /** The class that the app assigned to `window.XMLHttpRequest`. */
  Request: null as (new () => MockRequest) | null,
  /** The library had no handler, and created a real request. */
  hasPassedThrough: false,
}

/** Runs the request synchronously. Returns null if the library does not handle it. */
export function queryMockLibrary(
  method: string,
  url: string | URL,
  headers: [string, string][],
  body: unknown,
): Exchange | null {
  const callbacks: (() => void)[] = (clock.capturedCallbacks = [])
  const { maxLookupCount } = random
  mockLibrary.hasPassedThrough = false
  try {
    const request = new mockLibrary.Request!()
    request.open(method, url, true)
    for (const [name, value] of headers) request.setRequestHeader(name, value)
    request.send(body)
    for (const callback of callbacks) callback()
    if (mockLibrary.hasPassedThrough || request.readyState !== 4) return null
    return {
      status: request.status,
      headers: { 'content-type': 'application/json' },
      body: request.responseText,
      source: 'mock',
    }
  } catch {
    return { status: 500, body: '', source: 'mock' }
  } finally {
    clock.capturedCallbacks = null
    random.maxLookupCount = maxLookupCount
  }
}
