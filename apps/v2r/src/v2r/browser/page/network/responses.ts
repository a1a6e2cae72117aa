// Answers the queued requests one at a time, in the order of their keys.
import { parseByteString } from '../content/bytes.ts'
import type { Exchange } from '../core/protocol.ts'
import { settings } from '../core/settings.ts'
import { log } from '../core/stepLog.ts'
import { step } from '../core/stepState.ts'
import { settlePage } from '../scheduling/settle.ts'
import { mockLibrary, queryMockLibrary } from './mockLibrary.ts'
import { BODILESS_METHODS, type PendingRequest, pendingRequests } from './requestQueue.ts'

const MAX_RESPONSES = 200
const NO_RESPONSE: Exchange = { status: 0, source: 'none' }

/** Exchanges that have been used. A repeated request receives the latest one with its key. */
const replayedExchanges = settings.exchanges ?? []

function takeRecordedExchange({ key }: PendingRequest): Exchange {
  const unusedExchanges = step.exchanges ?? []
  const index = unusedExchanges.findIndex((exchange) => exchange.key === key)
  if (index >= 0) replayedExchanges.push(...unusedExchanges.splice(index, 1))
  return replayedExchanges.findLast((exchange) => exchange.key === key) ?? NO_RESPONSE
}

function unmaskValue<Value>(value: Value): Value | Promise<string> {
  return typeof value === 'string' && value.includes('masked-') ? window.v2rUnmask(value) : value
}

async function fetchLiveExchange(request: PendingRequest): Promise<Exchange> {
  const { method, absoluteUrl, triggers } = request
  const { fail: failingPrefix } = step.action
  if (failingPrefix && request.isFromPage && request.key.startsWith(failingPrefix)) {
    return { status: 500, headers: { 'content-type': 'application/json' }, body: '{}', source: 'failure' }
  }
  if (mockLibrary.Request) {
    const headers = JSON.parse(await unmaskValue(JSON.stringify([...request.headers])))
    const exchange = queryMockLibrary(method, await unmaskValue(request.url), headers, await unmaskValue(request.body))
    if (exchange) return { ...exchange, body: await window.v2rMask(String(exchange.body ?? '')) }
  }
  // A Response serializes the body, and adds its content type, as the browser would.
  const serialized = new Response(BODILESS_METHODS.has(method) ? null : request.body, { headers: request.headers })
  const bytes = new Uint8Array(await serialized.arrayBuffer())
  const interceptedRequest = {
    method,
    url: absoluteUrl,
    headers: Object.fromEntries(serialized.headers),
    body: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')),
    cookie: document.cookie,
    triggers,
  }
  return JSON.parse(await window.v2rAsk(JSON.stringify(interceptedRequest)))
}

export async function answerRequests(): Promise<void> {
  for (let count = 0; pendingRequests.size && count < MAX_RESPONSES; count++) {
    // A request has no key until its Blobs have been read.
    while ([...pendingRequests].some(({ key }) => !key)) {
      await Promise.all([...pendingRequests].map(({ keyReady }) => keyReady))
    }
    if (!pendingRequests.size) return
    const request = [...pendingRequests].reduce((first, other) => (other.key < first.key ? other : first))
    pendingRequests.delete(request)
    const exchange = log.isLive ? await fetchLiveExchange(request) : takeRecordedExchange(request)
    log.hasUnansweredRequest ||= exchange === NO_RESPONSE
    if (log.isLive) log.exchanges.push({ ...exchange, key: request.key, is_beacon: request.isBeacon })
    for (const cookie of exchange.cookies ?? []) document.cookie = cookie
    const body = exchange.body ?? ''
    request.onResponse({
      status: exchange.status,
      headers: exchange.headers ?? {},
      body: exchange.binary ? parseByteString(atob(body)) : body,
    })
    await settlePage()
  }
}
